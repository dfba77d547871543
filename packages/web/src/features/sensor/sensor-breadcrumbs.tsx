import { Activity, MapPin, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { GatewayFlags, ServiceFlag } from '../../components/flags.tsx';
import { truncate } from '../../lib/text.ts';
import { paths } from '../../routing/paths.ts';
import { type Sensor, usePlant } from '../../state/plant.ts';

/** The breadcrumbs are followed by the sensor's code, location and gateway. */
export function SensorBreadcrumbs({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation('sensor');
  const plant = usePlant();
  const { area, mount, record } = sensor;
  const gateway = plant.gateways.find(({ code }) => code === sensor.gateway?.code);
  return (
    <>
      {mount ? (
        <>
          <Link to={paths.hierarchy(plant.code, area.code)}>{truncate(area.name)}</Link>/
          <Link to={paths.hierarchy(plant.code, area.code, mount.device.uuid)}>
            {truncate(mount.device.name)}
          </Link>
          /
          <Link to={paths.hierarchy(plant.code, area.code, mount.device.uuid, mount.actuator.uuid)}>
            {truncate(mount.actuator.name)}
          </Link>
        </>
      ) : (
        <>
          <Link to={paths.area(area.code)}>{truncate(area.name)}</Link>/<span>{t('unmounted')}</span>
        </>
      )}
      <span className="sensor-facts">
        <span>
          <Activity />
          {sensor.code}
        </span>
        {record.location && (
          <span>
            <MapPin />
            {record.location}
          </span>
        )}
        {gateway && (
          <Link to={paths.gateway(gateway.code)}>
            <RadioTower />
            {truncate(gateway.name)}
          </Link>
        )}
        <GatewayFlags state={gateway?.state} />
        <ServiceFlag sensor={sensor} />
      </span>
    </>
  );
}
