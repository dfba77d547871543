import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Picture } from '../../components/picture.tsx';
import { sensorAttributes, StandingBadge, StandingIcon } from '../../components/sensor-status.tsx';
import { truncate } from '../../lib/text.ts';
import { standingOf, worstConcern, worstFirst } from '../../live/concern.ts';
import { useLive, useSummary } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';
import { type Sensor, usePlant } from '../../state/plant.ts';
import { useSelection } from '../../state/selection.ts';
import { ShowMore } from '../../ui/show-more.tsx';
import type { Machine } from './scope.ts';

/** The sensor that was last opened is marked, so that it is found again among hundreds. */
const SensorChip = memo(function SensorChip({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation('status');
  const state = useSummary(sensor.code);
  const isSelected = useSelection((selection) => selection.sensor === sensor.code);
  const standing = standingOf(state.concern);
  return (
    <Link
      className="chip"
      to={paths.sensor(sensor)}
      title={sensor.name}
      aria-label={`${sensor.code}: ${t(`health.${standing}`)}`}
      aria-current={isSelected || undefined}
      {...sensorAttributes(sensor.code, state)}
    >
      <StandingIcon standing={standing} />
      <span>{sensor.code}</span>
    </Link>
  );
});

interface MachineTileProps {
  machine: Machine;
  chips: number;
}

/** A tile renders again only when its worst concern changes, or the order of its chips if they do not all fit. */
export const MachineTile = memo(function MachineTile({
  machine: { device, sensors },
  chips,
}: MachineTileProps): ReactElement {
  const { t } = useTranslation('overview');
  const plant = usePlant();
  const worst = useLive(({ concerns }) => worstConcern(sensors, concerns));
  const ranking = useLive(({ concerns }) => (sensors.length > chips ? concerns : null));
  const standing = worst && standingOf(worst);
  return (
    <section className="machine-tile" data-machine={device?.uuid ?? ''} data-standing={standing}>
      <header>
        {device?.logo && <Picture path={device.logo} />}
        <h3>
          {device ? (
            <Link to={paths.hierarchy(plant.code, device.area, device.uuid)} title={device.name}>
              {truncate(device.name)}
            </Link>
          ) : (
            t('unmounted')
          )}
        </h3>
        {standing && standing !== 'Good' && <StandingBadge standing={standing} />}
      </header>
      {sensors.length === 0 && <p>{t('noSensors')}</p>}
      <ShowMore items={ranking ? worstFirst(sensors, ranking) : sensors} step={chips}>
        {(shown) => (
          <div className="chips">
            {shown.map((sensor) => (
              <SensorChip key={sensor.code} sensor={sensor} />
            ))}
          </div>
        )}
      </ShowMore>
    </section>
  );
});
