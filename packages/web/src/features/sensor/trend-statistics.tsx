import { rollUp, type Summary } from '@thrum/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatValue } from '../../lib/format-value.ts';
import type { Gauge } from '../../live/gauges.ts';
import { useSensorTexts } from './texts.ts';

/** Of every reading in the chart's range: its cells keep their counts, sums and extremes. */
export function TrendStatistics({ gauge, cells }: { gauge: Gauge; cells: Summary[] }): ReactElement | null {
  const { t, i18n } = useTranslation();
  const text = useSensorTexts();
  const [all] = rollUp(cells, Number.MAX_SAFE_INTEGER);
  if (!all) return null;
  const figures = [
    ['min', all.min],
    ['mean', all.sum / all.count],
    ['max', all.max],
  ] as const;
  return (
    <dl className="trend-statistics">
      {figures.map(([name, value]) => (
        <div key={name} data-statistic={name}>
          <dt>{t(`trend.${name}`)}</dt>
          <dd>
            {formatValue(value, gauge.metric, i18n.language)} <small>{gauge.unit}</small>
          </dd>
        </div>
      ))}
      <div data-statistic="count">
        <dt>{text('readings')}</dt>
        <dd>{all.count.toLocaleString(i18n.language)}</dd>
      </div>
    </dl>
  );
}
