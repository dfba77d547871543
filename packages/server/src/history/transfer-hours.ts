// Moves folded history from one series to another. Each step is one transaction that takes from the giver what it
// gives to the heir, so a hand-over that is cut short and run again counts nothing twice.
import { DEFAULT_INTERVAL_MS, HOUR_MS, MINUTE_MS, rollUp, staleAfterMs, type Reading } from '@thrum/domain';
import type { Queries } from '../platform/database/database.ts';
import { DETAIL } from './detail.ts';
import { byTime } from './merge-buckets.ts';
import {
  deleteHour,
  moveHour,
  readMinutes,
  readRawHour,
  writeHour,
  writeRawHour,
  type HourBucket,
} from './stored-hour.ts';

const HOURS_PER_STEP = 50;
/** An hour that both series have is unpacked and written again, which costs far more than moving one. */
const REWRITES_PER_STEP = 3;

export interface SeriesHandOver {
  sourceId: number;
  targetId: number;
  /**
   * When the giver was replaced by the heir. It keeps its later readings, and those that overlap the heir's.
   * Null means that the two were one sensor all along, and the heir gets everything.
   */
  replacedAt: number | null;
}

/** A reading overlaps if it lies among the heir's own, or comes while the last of those is fresh. Both are in time order. */
function overlapping(old: Reading[], own: Reading[], freshForMs: number): Set<Reading> {
  let next = 0;
  return new Set(
    old.filter(({ time }) => {
      while ((own[next]?.time ?? Infinity) <= time) next++;
      const previous = own[next - 1];
      return previous && (next < own.length || time - previous.time < freshForMs);
    }),
  );
}

async function freshnessOf(queries: Queries, seriesId: number): Promise<number> {
  const latest = await queries
    .selectFrom('latest_readings')
    .select('interval_ms')
    .where('series_id', '=', seriesId)
    .executeTakeFirst();
  return staleAfterMs(latest?.interval_ms ?? DEFAULT_INTERVAL_MS);
}

/** A series holds one value for each time, so a second value for a time is kept at the nearest free millisecond. */
function united(own: Reading[], given: Reading[]): Reading[] {
  const values = new Map(own.map(({ time, value }) => [time, value]));
  for (const { time, value } of given) {
    const stepMs = time % HOUR_MS < HOUR_MS / 2 ? 1 : -1;
    let free = time;
    while ((values.get(free) ?? value) !== value) free += stepMs;
    values.set(free, value);
  }
  return Array.from(values, ([time, value]) => ({ time, value })).sort(byTime);
}

/** If retention has thinned either hour, the result has the detail of the thinner one. */
async function uniteHours(queries: Queries, given: HourBucket, own: HourBucket): Promise<void> {
  const detail = Math.min(given.detail, own.detail);
  if (detail === DETAIL.raw) {
    const readings = united(await readRawHour(queries, own), await readRawHour(queries, given));
    await writeRawHour(queries, own, readings);
  } else {
    const both =
      detail === DETAIL.minute
        ? [...(await readMinutes(queries, own)), ...(await readMinutes(queries, given))]
        : [];
    const minutes = rollUp(both, MINUTE_MS).map((summary) => ({
      ...summary,
      series_id: own.series_id,
      samples: null,
    }));
    await writeHour(queries, { ...own, ...rollUp([own, given], HOUR_MS)[0], detail }, minutes);
  }
  await deleteHour(queries, given);
}

/** Says whether the hour had to be unpacked. */
async function handOverHour(
  queries: Queries,
  { targetId, replacedAt }: SeriesHandOver,
  given: HourBucket,
  [before, own]: (HourBucket | undefined)[],
): Promise<boolean> {
  const isClear = replacedAt === null || (!before && given.time + HOUR_MS <= replacedAt);
  if (!own && (isClear || given.detail < DETAIL.raw)) {
    await moveHour(queries, given, targetId);
    return false;
  }
  if (replacedAt === null) {
    if (own) await uniteHours(queries, given, own);
    return true;
  }
  // Without raw readings on both sides, the whole hour counts as overlapping.
  if (own && Math.min(own.detail, given.detail) < DETAIL.raw) return false;

  const [old, standing] = [await readRawHour(queries, given), await readRawHour(queries, own)];
  const earlier = (await readRawHour(queries, before)).slice(-1);
  const kept = overlapping(old, earlier.concat(standing), await freshnessOf(queries, targetId));
  const stays = (reading: Reading): boolean => reading.time > replacedAt || kept.has(reading);
  const handed = old.filter((reading) => !stays(reading));
  if (handed.length > 0) {
    await writeRawHour(
      queries,
      own ?? { ...given, series_id: targetId },
      standing.concat(handed).sort(byTime),
    );
    await writeRawHour(queries, given, old.filter(stays));
  }
  return true;
}

/**
 * Hands over some of the hours that begin before `before`, and gives the value to go on with, or null at the end.
 * It goes from the newest back, so the heir's previous hour is still its own when an hour is checked for overlap.
 * It must not run beside a fold or a thinning.
 */
export async function handOverHours(
  queries: Queries,
  transfer: SeriesHandOver,
  before: number,
): Promise<number | null> {
  const hours = queries.selectFrom('hour_buckets').selectAll();
  const given = await hours
    .where('series_id', '=', transfer.sourceId)
    .where('time', '<', before)
    .orderBy('time', 'desc')
    .limit(HOURS_PER_STEP)
    .execute();
  if (given.length === 0) return null;
  const times = given.flatMap(({ time }) => [time - HOUR_MS, time]);
  const ofHeir = await hours.where('series_id', '=', transfer.targetId).where('time', 'in', times).execute();
  const heirAt = new Map(ofHeir.map((hour) => [hour.time, hour]));

  let rewrites = 0;
  for (const hour of given) {
    const own = [heirAt.get(hour.time - HOUR_MS), heirAt.get(hour.time)];
    if ((await handOverHour(queries, transfer, hour, own)) && ++rewrites === REWRITES_PER_STEP)
      return hour.time;
  }
  return given.at(-1)?.time ?? null;
}
