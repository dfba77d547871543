import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../lib/format-time.ts';
import { formatValue } from '../../lib/format-value.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import type { Gauge } from '../../live/gauges.ts';
import type { ChartRow } from './chart-rows.ts';

export function TrendTooltip({ row, gauge }: { row?: ChartRow; gauge: Gauge }): ReactElement | null {
  const { t, i18n } = useTranslation();
  const timeZone = useTimeZone();
  if (!row?.band || row.avg === null) return null;

  const [min, max] = row.band;
  const lines =
    min === max
      ? ([['value', min]] as const)
      : ([
          ['max', max],
          ['mean', row.avg],
          ['min', min],
        ] as const);
  return (
    <div className="popover trend-tooltip">
      <p>{formatTime(row.time, timeZone, 'DD-MM-YYYY HH:mm:ss')}</p>
      {lines.map(([name, value]) => (
        <p key={name}>
          {t(`trend.${name}`)}
          <strong>
            {formatValue(value, gauge.metric, i18n.language)} {gauge.unit}
          </strong>
        </p>
      ))}
    </div>
  );
}
