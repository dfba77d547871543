import type { Insight } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PastReadingsLink } from '../../components/links.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { useLive } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';
import { ShowMore } from '../../ui/show-more.tsx';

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

/** A sensor that is still learning cannot raise an early warning, so the page lists those sensors. */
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
      <ShowMore items={learning} step={ROWS_PER_STEP}>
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
      </ShowMore>
      {learning.length > 0 && <PastReadingsLink />}
    </section>
  );
}
