import type { Insight } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { formatTime } from '../../lib/format-time.ts';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { useLive } from '../../live/live-store.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { PastReadingsLink } from '../../ui/import-link.tsx';

const ROWS_PER_STEP = 20;

function Progress({ ready }: { ready: number | null }): string {
  const { t } = useTranslation('fault-insight');
  const timeZone = useTimeZone();
  const isOverdue = useLive(({ now }) => ready !== null && ready < now);
  if (ready === null) return t('baselines.needsReading');
  return isOverdue
    ? t('baselines.needsRunning')
    : t('baselines.readyAt', { time: formatTime(ready, timeZone) });
}

/** No warning means nothing from a sensor that is still learning, so the page says which those are. */
export function BaselineCoverage({ insight: { watched, learning } }: { insight: Insight }): ReactElement {
  const { t } = useTranslation('fault-insight');
  const { sensorsByCode } = usePlant();
  return (
    <section className="coverage panel">
      <h2>
        {learning.length > 0 ? t('baselines.learning', { count: learning.length }) : t('baselines.title')}
      </h2>
      {learning.length > 0 && <p>{t('baselines.learningHint')}</p>}
      {watched > 0 && <p>{t('baselines.watched', { count: watched })}</p>}
      <Bounded items={learning} step={ROWS_PER_STEP}>
        {(shown) =>
          shown.length > 0 && (
            <ul>
              {shown.map(({ sensor: code, ready }) => {
                const sensor = sensorsByCode.get(code);
                return (
                  <li key={code}>
                    {sensor ? <Link to={paths.sensor(sensor)}>{sensor.name}</Link> : code}
                    <span>
                      <Progress ready={ready} />
                    </span>
                  </li>
                );
              })}
            </ul>
          )
        }
      </Bounded>
      {learning.length > 0 && <PastReadingsLink />}
    </section>
  );
}
