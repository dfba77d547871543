import type { Insight } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { PastReadingsLink } from '../../components/links.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { useLive } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';
import { usePlant } from '../../state/plant.ts';

interface CoverageProps {
  insight: Insight;
  onShowMore: () => void;
}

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
export function BaselineCoverage({ insight, onShowMore }: CoverageProps): ReactElement {
  const { t } = useTranslation(['fault-insight', 'common']);
  const { watched, learning, learning_count } = insight;
  const { sensorsByCode } = usePlant();
  return (
    <section className="coverage panel">
      <h2>
        {learning.length > 0 ? t('baselines.learning', { count: learning_count }) : t('baselines.title')}
      </h2>
      {learning.length > 0 && <p>{t('baselines.learningHint')}</p>}
      {watched > 0 && <p>{t('baselines.watched', { count: watched })}</p>}
      {learning.length > 0 && (
        <ul>
          {learning.map(({ sensor: code, ready }) => {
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
      )}
      {learning_count > learning.length && (
        <button type="button" className="button show-more" onClick={onShowMore}>
          {t('common:showMore', { count: learning_count - learning.length })}
        </button>
      )}
      {learning.length > 0 && <PastReadingsLink />}
    </section>
  );
}
