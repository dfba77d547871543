import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { StandingIcon } from '../../components/sensor-status.tsx';
import { countStandings, visibleStandings } from '../../live/concern.ts';
import { useLive } from '../../live/live-store.ts';
import type { ShownSensor } from './wall-plant.ts';

interface CountsProps {
  sensors: ShownSensor[];
  caption?: string | undefined;
}

export function Counts({ sensors, caption }: CountsProps): ReactElement {
  const { t } = useTranslation('status');
  const concerns = useLive((state) => state.concerns);
  const counts = useMemo(() => countStandings(sensors, concerns), [sensors, concerns]);
  const standings = visibleStandings(counts);
  return (
    <div className="wall-counts" data-thousands={sensors.length >= 1000} data-columns={standings.length}>
      {caption && <p>{caption}</p>}
      {standings.map((standing) => (
        <div key={standing} data-count={standing} data-none={counts[standing] === 0}>
          <strong>
            <StandingIcon standing={standing} />
            {counts[standing]}
          </strong>
          <span>{t(`health.${standing}`)}</span>
        </div>
      ))}
    </div>
  );
}
