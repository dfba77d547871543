import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { floorTo, groupBy, HOUR_MS, MINUTE_MS, type Parameter, type Reading } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import { groupOf, readJournal, seriesOfGroup } from './journal.ts';
import { unpackSamples } from './packed-samples.ts';
import { byTime, within, type Range } from './readings.ts';
import { readTotals } from './read-totals.ts';
import { minutesOver } from './series.ts';
import { minutesOf, type SparseHour } from './sparse-hour.ts';
import { readSparseHours } from './sparse-store.ts';

interface Extremes {
  min: number;
  max: number;
}

export interface ReplayListener {
  sensorId: number;
  /** A stretch's readings are unpacked only if this returns false. */
  canSkip(stretch: Extremes): boolean;
  take(reading: Reading): void;
}

/** The range starts on the hour. */
export interface Replay extends Range {
  parameter: Parameter;
  isOutOfTime: () => boolean;
}

export interface Replayed<Listener> {
  listener: Listener;
  /** This is the series' first hour with a reading. */
  since: number | null;
  /** This counts the hours that the listener needed, but that have lost their raw readings. */
  thinnedHours: number;
}

/** Live readings are processed after this many have been replayed. */
const READINGS_PER_YIELD = 5000;

const extremesOf = (readings: Reading[], stored?: Extremes): Extremes =>
  readings.reduce(
    ({ min, max }, { value }) => ({ min: Math.min(min, value), max: Math.max(max, value) }),
    stored ?? { min: Infinity, max: -Infinity },
  );

/** Buckets and the journal's readings are combined into stretches of `stepMs`, in time order. */
function stretchesOf<Bucket extends Extremes & { time: number }>(
  buckets: Bucket[],
  unfolded: Reading[],
  stepMs: number,
): (Extremes & { time: number; bucket: Bucket | undefined; unfolded: Reading[] })[] {
  const stored = new Map(buckets.map((bucket) => [bucket.time, bucket]));
  const waiting = groupBy(unfolded, ({ time }) => floorTo(time, stepMs));
  return [...new Set([...stored.keys(), ...waiting.keys()])]
    .sort((a, b) => a - b)
    .map((time) => {
      const [bucket, readings] = [stored.get(time), waiting.get(time) ?? []];
      const { min, max } = extremesOf(readings, bucket);
      return { time, min, max, bucket, unfolded: readings };
    });
}

type ReplayedHour = Extremes & { time: number };
type RawMinute = ReplayedHour & { unpack: () => Reading[] };

async function readRawMinutes(
  queries: Queries,
  seriesId: number,
  hour: ReplayedHour | SparseHour,
): Promise<RawMinute[]> {
  if ('packed' in hour)
    return minutesOf(hour).flatMap(({ time, min, max, readings }) =>
      readings ? { time, min, max, unpack: () => readings } : [],
    );
  const minutes = await minutesOver(queries, seriesId, { from: hour.time, to: hour.time + HOUR_MS - 1 })
    .select(['time', 'min', 'max', 'samples'])
    .where('samples', 'is not', null)
    .$narrowType<{ samples: Uint8Array }>()
    .execute();
  return minutes.map(({ time, min, max, samples }) => ({
    time,
    min,
    max,
    unpack: () => unpackSamples(samples, time),
  }));
}

/** Returns null if time ran out, because a count for half a series means nothing. */
async function replayHours(
  queries: Queries,
  seriesId: number,
  unfolded: Reading[],
  listener: ReplayListener,
  replay: Replay,
): Promise<{ thinnedHours: number } | null> {
  // Sparse hours are read first, so that one which becomes dense meanwhile is not missed.
  const sparse = await readSparseHours(queries, seriesId, replay);
  const dense = await queries
    .selectFrom('dense_hours')
    .select(['time', 'min', 'max'])
    .where('series_id', '=', seriesId)
    .where('time', '>=', replay.from)
    .where('time', '<=', replay.to)
    .execute();
  let [thinnedHours, count] = [0, 0];
  for (const hour of stretchesOf([...sparse, ...dense], unfolded, HOUR_MS)) {
    if (listener.canSkip(hour)) continue;
    if (replay.isOutOfTime()) return null;
    const minutes = hour.bucket ? await readRawMinutes(queries, seriesId, hour.bucket) : [];
    if (hour.bucket && minutes.length === 0) thinnedHours++;
    for (const minute of stretchesOf(minutes, hour.unfolded, MINUTE_MS)) {
      if (listener.canSkip(minute)) continue;
      const folded = minute.bucket?.unpack() ?? [];
      let last = -Infinity;
      for (const reading of within(folded.concat(minute.unfolded).sort(byTime), replay)) {
        if (reading.time > last) listener.take(reading);
        last = reading.time;
        if (++count % READINGS_PER_YIELD === 0) await yieldToEventLoop();
      }
    }
  }
  return { thinnedHours };
}

/**
 * Each listener is given its sensor's stored readings until time runs out, and the result lists those that got them
 * all. The replay unpacks one hour of one series at a time. It needs no snapshot: the journal is read first, so a fold
 * meanwhile can only repeat a reading.
 */
export async function replaySeries<Listener extends ReplayListener>(
  queries: Queries,
  listeners: Listener[],
  replay: Replay,
): Promise<Replayed<Listener>[]> {
  const done: Replayed<Listener>[] = [];
  for (const [group, members] of groupBy(listeners, ({ sensorId }) => groupOf(sensorId))) {
    if (replay.isOutOfTime()) break;
    const series = await seriesOfGroup(queries, group)
      .select(['id', 'sensor_id'])
      .where('parameter', '=', replay.parameter)
      .where(
        'sensor_id',
        'in',
        members.map(({ sensorId }) => sensorId),
      )
      .execute();
    const ids = series.map(({ id }) => id);
    const journal = groupBy(
      within(await readJournal(queries, group, ids), replay),
      ({ seriesId }) => seriesId,
    );
    const totals = await readTotals(queries, ids, replay);

    for (const listener of members) {
      const id = series.find(({ sensor_id }) => sensor_id === listener.sensorId)?.id ?? 0;
      const [total, unfolded] = [totals.get(id), journal.get(id) ?? []];
      const first = unfolded.reduce((min, { time }) => Math.min(min, time), total?.time ?? Infinity);
      const since = first === Infinity ? null : floorTo(first, HOUR_MS);
      const outcome =
        since === null || listener.canSkip(extremesOf(unfolded, total))
          ? { thinnedHours: 0 }
          : !replay.isOutOfTime() && (await replayHours(queries, id, unfolded, listener, replay));
      if (!outcome) return done;
      done.push({ listener, since, ...outcome });
    }
  }
  return done;
}
