import { Activity, MapPin, RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { Sensor } from '../../lib/plant.ts';
import { truncate } from '../../lib/truncate.ts';
import { GatewayFlags } from '../../ui/gateway-flags.tsx';
import { ServiceFlag } from '../../ui/service-flag.tsx';

/** The way up the hierarchy, then where the sensor sits and what it reports through. */
export function Whereabouts({ sensor }: { sensor: Sensor }): ReactElement {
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
