import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sensor } from '../../lib/plant.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import type { Gauge } from '../../live/gauges.ts';
import { serverNow } from '../../live/server-clock.ts';
import { GaugePicker, RangePicker } from './pickers.tsx';
import { HISTORY_RANGES, type Range, WEEK } from './ranges.ts';
import { READINGS_PER_PAGE, ReadingsTable } from './readings-table.tsx';
import { fetchNewest } from './series-api.ts';
import { useSensorTexts } from './texts.ts';
import { TrendPanel } from './trend-panel.tsx';
import { useChosenGauge, useQueryChoice } from './use-view-choices.ts';

/** Newest first from the moment it was opened, so that rows hold still while they are read. */
function PastReadings({
  sensor,
  gauge,
  range,
}: {
  sensor: Sensor;
  gauge: Gauge;
  range: Range;
}): ReactElement {
  const text = useSensorTexts();
  const [opened] = useState(serverNow);
  const series = { sensor: sensor.code, parameter: gauge.parameter, from: opened - range.spanMs };
  const query = useInfiniteQuery({
    queryKey: ['readings', series],
    queryFn: ({ pageParam }) => fetchNewest({ ...series, to: pageParam }, READINGS_PER_PAGE),
    initialPageParam: opened,
    getNextPageParam: (page) => {
      const oldest = page[READINGS_PER_PAGE - 1];
      return oldest && oldest.time - 1;
    },
    gcTime: 0,
  });
  return (
    <>
      <div className="panel readings">
        <ReadingsTable sensor={sensor} gauge={gauge} readings={query.data?.pages.flat()} query={query} />
      </div>
      {query.hasNextPage && (
        <button
          type="button"
          className="button show-more"
          onClick={() => void query.fetchNextPage({ cancelRefetch: false })}
        >
          {text('older')}
        </button>
      )}
    </>
  );
}

export function HistoryView({ sensor, gauges }: { sensor: Sensor; gauges: Gauge[] }): ReactElement | null {
  const { t } = useTranslation();
  const text = useSensorTexts();
  const timeZone = useTimeZone();
  const gauge = useChosenGauge(gauges);
  const [wanted] = useQueryChoice('range');
  const range = HISTORY_RANGES.find(({ key }) => key === wanted) ?? WEEK;
  if (!gauge) return null;
  return (
    <>
      <section className="sensor-section">
        <header>
          <h2 className="visually-hidden">{text('history')}</h2>
          <GaugePicker gauges={gauges} gauge={gauge} />
          <RangePicker ranges={HISTORY_RANGES} range={range} />
        </header>
        <TrendPanel key={gauge.parameter} sensor={sensor.code} gauge={gauge} range={range} />
        <p>{t('trend.legend', { timeZone })}</p>
      </section>
      <section className="sensor-section">
        <h2>{text('readings')}</h2>
        <PastReadings key={`${gauge.parameter} ${range.key}`} sensor={sensor} gauge={gauge} range={range} />
      </section>
    </>
  );
}
