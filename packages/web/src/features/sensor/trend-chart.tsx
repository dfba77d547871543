import { memo, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { formatTime, zoneOffsetMs } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { boundsOf, type Gauge } from '../../live/gauges.ts';
import { gaugeName } from '../../ui/gauge-words.ts';
import type { ChartRow } from './chart-rows.ts';
import { type Range, timeTicks } from './ranges.ts';
import { TrendTooltip } from './trend-tooltip.tsx';
import { valueTicks } from './value-axis.ts';

interface TrendChartProps {
  gauge: Gauge;
  range: Range;
  rows: ChartRow[];
  now: number;
}

const AXIS = {
  type: 'number',
  tickLine: false,
  axisLine: false,
  allowDataOverflow: true,
  tick: { fill: 'var(--text-faint)' },
} as const;
const LIMIT_LINES = {
  Satisfactory: { stroke: 'var(--caution-line)', strokeDasharray: '3 4' },
  Unsatisfactory: { stroke: 'var(--danger-fill)', strokeDasharray: '9 4' },
};
const SERIES = { isAnimationActive: false, dot: false, activeDot: false, stroke: 'var(--accent)' } as const;

export default memo(function TrendChart({ gauge, range, rows, now }: TrendChartProps): ReactElement {
  const { t, i18n } = useTranslation();
  const timeZone = useTimeZone();
  // Vibration is read against standstill; 0 °C means nothing to a bearing and would only flatten the line.
  const isVibration = gauge.metric === 'rms' || gauge.metric === 'peak';
  const floor = isVibration ? 0 : (gauge.limits?.maxGood ?? gauge.range?.min ?? 0);
  const bounds = boundsOf(gauge);
  const ticks = valueTicks([
    floor,
    ...bounds.map(({ value }) => value),
    ...rows.flatMap(({ band }) => band ?? []),
  ]);
  // recharts measures in pixels, while the axes' text grows with the page on a large screen.
  const [remPx] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const start = now - range.spanMs;
  const end = Math.max(now, rows.at(-1)?.time ?? now);
  const formatTick = (value: number): string =>
    value.toLocaleString(i18n.language, {
      notation: value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e6) ? 'standard' : 'scientific',
      maximumFractionDigits: 4,
      useGrouping: false,
    });

  return (
    <ComposedChart
      responsive
      className="trend-chart"
      data={rows}
      margin={{ top: remPx / 2, right: remPx }}
      aria-label={gaugeName(gauge, t)}
    >
      <CartesianGrid stroke="var(--line)" vertical={false} />
      <XAxis
        {...AXIS}
        dataKey="time"
        domain={[start, end]}
        ticks={timeTicks(range, now, zoneOffsetMs(now, timeZone))}
        tickFormatter={(time: number) => formatTime(time, timeZone, range.tickPattern)}
        tickMargin={remPx / 3}
        height={2 * remPx}
      />
      <YAxis
        {...AXIS}
        width={Math.max(3.25, ...ticks.map((tick) => 1.25 + formatTick(tick).length / 2)) * remPx}
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        ticks={ticks}
        tickFormatter={formatTick}
        interval={0}
      />
      {bounds.map(({ grade, value }, place) => (
        <ReferenceLine key={place} {...LIMIT_LINES[grade]} y={value} ifOverflow="extendDomain" />
      ))}
      {/* The outline keeps a spike visible where it is narrower than a pixel. */}
      <Area {...SERIES} dataKey="band" fill="var(--accent)" fillOpacity={0.18} strokeOpacity={0.45} />
      <Line {...SERIES} className="trend-mean" dataKey="avg" strokeWidth={1.5} strokeLinejoin="round" />
      {rows.map(({ time, alone, band }) =>
        alone === null || !band
          ? null
          : [...new Set([alone, ...band])].map((y) => (
              <ReferenceDot
                key={`${time} ${y}`}
                className="trend-dot"
                x={Math.max(time, start)}
                y={y}
                r={remPx / 6}
                fill="var(--accent)"
                stroke="none"
              />
            )),
      )}
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--line-strong)' }}
        content={({ label }) => <TrendTooltip gauge={gauge} row={rows.find(({ time }) => time === label)} />}
      />
    </ComposedChart>
  );
});
