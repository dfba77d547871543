import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import type { Area, Sensor } from '../../lib/plant.ts';
import { countStandings, standingOf, STANDINGS, worstFirst } from '../../live/concern.ts';
import { useLive, useSensor } from '../../live/live-store.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { sensorAttributes } from '../../ui/sensor-status.tsx';
import { StandingBadge, StandingIcon } from '../../ui/standing.tsx';

const SensorChip = memo(function SensorChip({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation();
  const state = useSensor(sensor.code);
  const standing = standingOf(state.concern);
  const label = `${sensor.code}: ${t(`standing.${standing}`)}`;
  return (
    <Link
      className="chip"
      to={paths.sensor(sensor)}
      title={sensor.name}
      aria-label={label}
      {...sensorAttributes(sensor.code, state)}
    >
      <StandingIcon standing={standing} />
      <span>{sensor.code}</span>
    </Link>
  );
});

export function AreaTile({ area, chips }: { area: Area; chips: number }): ReactElement {
  const { t } = useTranslation();
  const concerns = useLive((state) => state.concerns);
  const counts = countStandings(area.sensors, concerns);
  const present = STANDINGS.filter((standing) => counts[standing] > 0);
  const [worst] = present;

  return (
    <section className="area-tile panel graded" data-area={area.code} data-standing={worst}>
      <header>
        <div>
          <h2>
            <Link to={paths.area(area.code)}>{area.name}</Link>
          </h2>
          <p>
            {t('common.gateways', { count: area.gateways.length })} ·{' '}
            {t('common.sensors', { count: area.sensors.length })}
          </p>
        </div>
        {worst && <StandingBadge standing={worst} />}
      </header>
      <ul className="area-counts">
        {present.map((standing) => (
          <li key={standing}>
            <StandingIcon standing={standing} />
            <strong>{counts[standing]}</strong> {t(`standing.${standing}`)}
          </li>
        ))}
      </ul>
      <Bounded items={worstFirst(area.sensors, concerns)} step={chips}>
        {(sensors) => (
          <div className="chips">
            {sensors.map((sensor) => (
              <SensorChip key={sensor.code} sensor={sensor} />
            ))}
          </div>
        )}
      </Bounded>
    </section>
  );
}
