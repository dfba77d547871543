import type { Reading } from '@thrum/domain';
import { type ReactElement, useEffect, useState } from 'react';
import { READINGS_PER_PAGE, useRecentReadings } from '../../api/readings.ts';
import { coalesce } from '../../lib/async.ts';
import { needsReload, readingsIn, RELOAD_INTERVAL_MS } from '../../live/follow-trend.ts';
import type { Gauge } from '../../live/gauges.ts';
import { onFrame } from '../../live/live-feed.ts';
import { serverNow } from '../../live/live-store.ts';
import type { Sensor } from '../../state/plant.ts';
import { ReadingsTable } from './readings-table.tsx';

function newestOf(readings: Reading[]): Reading[] {
  const once = new Map(readings.map((reading) => [reading.time, reading]));
  return [...once.values()].sort((a, b) => b.time - a.time).slice(0, READINGS_PER_PAGE);
}

/** The readings are loaded once and then extended from live frames, as a trend is. */
export function RecentReadings({ sensor, gauge }: { sensor: Sensor; gauge: Gauge }): ReactElement {
  const { code } = sensor;
  const { parameter } = gauge;
  const [heard, setHeard] = useState<Reading[]>([]);
  const query = useRecentReadings(code, parameter, serverNow);
  const { refetch } = query;
  useEffect(() => {
    const reload = coalesce(refetch, RELOAD_INTERVAL_MS);
    return onFrame((frame) => {
      if (needsReload(frame, code)) reload();
      const readings = readingsIn(frame, { sensor: code, parameter });
      if (readings.length > 0) setHeard((before) => newestOf([...before, ...readings]));
    });
  }, [code, parameter, refetch]);

  const readings = query.data && newestOf([...heard, ...query.data.readings]);
  return <ReadingsTable sensor={sensor} gauge={gauge} readings={readings} query={query} />;
}
