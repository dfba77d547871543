import './tile.css';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { StandingIcon } from '../../components/sensor-status.tsx';
import { countStandings, standingOf, STANDINGS, worstConcern } from '../../live/concern.ts';
import { useLive } from '../../live/live-store.ts';
import { CutName } from './cut-name.tsx';
import type { ShownSensor } from './wall-plant.ts';

/** This tile counts sensors by health, for an area or for everything that did not fit. */
export function GroupTile({ name, sensors }: { name: string; sensors: ShownSensor[] }): ReactElement {
  const { t } = useTranslation('status');
  const concerns = useLive((state) => state.concerns);
  const [counts, worst] = useMemo(
    () => [countStandings(sensors, concerns), worstConcern(sensors, concerns)] as const,
    [sensors, concerns],
  );
  const present = STANDINGS.filter((standing) => counts[standing] > 0);
  return (
    <section className="wall-tile wall-group" data-standing={standingOf(worst ?? 'unjudged')}>
      <h2>
        <CutName name={name} />
      </h2>
      <ul data-lines={present.length}>
        {present.map((standing) => (
          <li key={standing}>
            <StandingIcon standing={standing} />
            <strong>{counts[standing]}</strong>
            <span>{t(`health.${standing}`)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
