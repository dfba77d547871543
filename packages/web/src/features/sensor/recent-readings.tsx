import { MINUTE_MS, type Reading } from '@thrum/domain';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { coalesce } from '../../lib/coalesce.ts';
import type { Sensor } from '../../lib/plant.ts';
import { missesReadings, readingsIn, REST_BETWEEN_LOADS_MS } from '../../live/follow-trend.ts';
import type { Gauge } from '../../live/gauges.ts';
import { onFrame } from '../../live/live-feed.ts';
import { serverNow } from '../../live/server-clock.ts';
import { ReadingsTable } from './readings-table.tsx';
import { fetchNewest, READINGS_PER_PAGE } from './series-api.ts';

function newestOf(readings: Reading[]): Reading[] {
  const once = new Map(readings.map((reading) => [reading.time, reading]));
  return [...once.values()].sort((a, b) => b.time - a.time).slice(0, READINGS_PER_PAGE);
}

/** Loaded once and then extended from frames, as a trend is. */
export function RecentReadings({ sensor, gauge }: { sensor: Sensor; gauge: Gauge }): ReactElement {
  const { code } = sensor;
  const { parameter } = gauge;
  const [heard, setHeard] = useState<Reading[]>([]);
  const query = useQuery({
    queryKey: ['recent-readings', code, parameter],
    // A gateway's clock may run up to a minute fast.
    queryFn: () => fetchNewest({ sensor: code, parameter }, { from: 0, to: serverNow() + MINUTE_MS }),
    gcTime: 0,
  });
  const { refetch } = query;
  useEffect(() => {
    const reload = coalesce(refetch, REST_BETWEEN_LOADS_MS);
    return onFrame((frame) => {
      if (missesReadings(frame, code)) reload();
      const readings = readingsIn(frame, { sensor: code, parameter });
      if (readings.length > 0) setHeard((before) => newestOf([...before, ...readings]));
    });
  }, [code, parameter, refetch]);

  const readings = query.data && newestOf([...heard, ...query.data.readings]);
  return <ReadingsTable sensor={sensor} gauge={gauge} readings={readings} query={query} />;
}
