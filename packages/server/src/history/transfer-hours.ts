// These functions move folded history from a source series to a target. Each step is one transaction that removes from
// the source what it adds to the target, so a transfer that is cut short and run again counts nothing twice.
import { DEFAULT_INTERVAL_MS, HOUR_MS, rollUp, staleAfterMs, type Reading } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import { byTime } from './readings.ts';
import { DETAIL } from './retention.ts';
import {
  HourWriter,
  readHoursAt,
  readLastHours,
  readMinutes,
  readRawHour,
  type StoredHour,
} from './stored-hour.ts';

const HOURS_PER_STEP = 50;
/** An hour that both series have is unpacked and written again, which costs far more than moving one. */
const REWRITES_PER_STEP = 3;

interface SeriesTransfer {
  sourceId: number;
  targetId: number;
  /**
   * The target replaced the source at this time. The source keeps its later readings, and those that overlap the
   * target's. Null means that the two were one sensor all along, and the target gets everything.
   */
  replacedAt: number | null;
}

/**
 * A source reading overlaps if it lies among the target's, or comes while the last of those is fresh. Both lists are in
 * time order.
 */
function overlapping(sourceReadings: Reading[], target: Reading[], freshForMs: number): Set<Reading> {
  let next = 0;
  return new Set(
    sourceReadings.filter(({ time }) => {
      while ((target[next]?.time ?? Infinity) <= time) next++;
      const previous = target[next - 1];
      return previous && (next < target.length || time - previous.time < freshForMs);
    }),
  );
}

async function readFreshForMs(queries: Queries, seriesId: number): Promise<number> {
  const latest = await queries
    .selectFrom('latest_readings')
    .select('interval_ms')
    .where('series_id', '=', seriesId)
    .executeTakeFirst();
  return staleAfterMs(latest?.interval_ms ?? DEFAULT_INTERVAL_MS);
}

/** A series holds one value for each time, so a second value for a time is kept at the nearest free millisecond. */
function mergeReadings(target: Reading[], source: Reading[]): Reading[] {
  const values = new Map(target.map(({ time, value }) => [time, value]));
  for (const { time, value } of source) {
    const stepMs = time % HOUR_MS < HOUR_MS / 2 ? 1 : -1;
    let free = time;
    while ((values.get(free) ?? value) !== value) free += stepMs;
    values.set(free, value);
  }
  return Array.from(values, ([time, value]) => ({ time, value })).sort(byTime);
}

/** If retention has thinned either hour, the result has the detail of the thinner one. */
async function mergeHours(writer: HourWriter, source: StoredHour, target: StoredHour): Promise<void> {
  const { queries } = writer;
  const detail = Math.min(source.detail, target.detail);
  if (detail === DETAIL.raw) {
    const readings = mergeReadings(await readRawHour(queries, target), await readRawHour(queries, source));
    await writer.writeRaw(target, readings);
  } else {
    const minutes =
      detail === DETAIL.minute
        ? [...(await readMinutes(queries, target)), ...(await readMinutes(queries, source))]
        : [];
    const [whole = target] = rollUp([target, source], HOUR_MS);
    await writer.writeThinned(target, { ...whole, detail, written: target.written }, minutes);
  }
  await writer.delete(source);
}

/** Returns whether the hour had to be unpacked. */
async function transferHour(
  writer: HourWriter,
  { targetId, replacedAt }: SeriesTransfer,
  source: StoredHour,
  [previousHour, target]: (StoredHour | undefined)[],
): Promise<boolean> {
  const { queries } = writer;
  const cannotOverlap = replacedAt === null || (!previousHour && source.time + HOUR_MS <= replacedAt);
  if (!target && (cannotOverlap || source.detail < DETAIL.raw)) {
    await writer.move(source, targetId);
    return false;
  }
  if (replacedAt === null) {
    if (target) await mergeHours(writer, source, target);
    return true;
  }
  // Without raw readings on both sides, the whole hour counts as overlapping.
  if (target && Math.min(target.detail, source.detail) < DETAIL.raw) return false;

  const [sourceReadings, targetReadings] = [
    await readRawHour(queries, source),
    await readRawHour(queries, target),
  ];
  const earlier = (await readRawHour(queries, previousHour)).slice(-1);
  const overlaps = overlapping(
    sourceReadings,
    earlier.concat(targetReadings),
    await readFreshForMs(queries, targetId),
  );
  const stays = (reading: Reading): boolean => reading.time > replacedAt || overlaps.has(reading);
  const moved = sourceReadings.filter((reading) => !stays(reading));
  if (moved.length > 0) {
    await writer.writeRaw(
      target ?? { ...source, series_id: targetId },
      targetReadings.concat(moved).sort(byTime),
    );
    await writer.writeRaw(source, sourceReadings.filter(stays));
  }
  return true;
}

/**
 * One step transfers some of the hours that begin before `before`, and returns the next step's `before`, or null at the
 * end. It works from the newest hour back, so the target's previous hour is still unchanged when an hour is checked for
 * overlap. It must not run beside a fold or a thinning.
 */
export async function transferHours(
  queries: Queries,
  transfer: SeriesTransfer,
  before: number,
): Promise<number | null> {
  const sourceHours = await readLastHours(
    queries,
    transfer.sourceId,
    { from: 0, to: before - 1 },
    HOURS_PER_STEP,
  );
  if (sourceHours.length === 0) return null;
  const writer = new HourWriter(queries);
  let next = before;
  let rewrites = 0;
  const targetAt = await readHoursAt(
    queries,
    transfer.targetId,
    sourceHours.flatMap(({ time }) => [time - HOUR_MS, time]),
  );
  for (const hour of sourceHours) {
    next = hour.time;
    const target = [targetAt.get(hour.time - HOUR_MS), targetAt.get(hour.time)];
    if ((await transferHour(writer, transfer, hour, target)) && ++rewrites === REWRITES_PER_STEP) break;
  }
  await writer.finish();
  return next;
}
