// The commit stage: stores what has been decided in one transaction, and leaves out what can never be stored.
import { msg } from '@thrum/domain';
import { saveAlarmChanges } from '../alarms/save-changes.ts';
import { appendToJournal } from '../history/journal.ts';
import { saveRejections, type Rejection } from '../history/save-rejections.ts';
import type { Decided } from './judgement.ts';
import type { Series } from './state/plant-state.ts';
import { saveDiscoveries } from './state/save-discoveries.ts';
import { queueNotifications } from '../notify/queue-notifications.ts';
import type { Queries } from '../platform/database/database.ts';
import { isDataRefused } from '../platform/database/failures.ts';
import { companyOf, findRefused, partOf, type Piece } from './refused-pieces.ts';

const READINGS_REFUSED = msg('server-rejections:database.readingsRefused');
const CHANGE_REFUSED = msg('server-rejections:database.changeRefused');
const TRIAL_PASSED = new Error('A trial is always rolled back');

/** It may be run more than once. */
export async function saveDecided(queries: Queries, decided: Decided, now: number): Promise<void> {
  const { batch, alarms, alongside = [] } = decided;
  await saveDiscoveries(queries, batch);
  await appendToJournal(queries, batch.readings, now);
  await queueNotifications(queries, await saveAlarmChanges(queries, alarms, now, decided.cautiousTime));
  for (const save of alongside) await save(queries);
}

function codeIn(piece: Piece | null | undefined): string | null {
  if (!piece) return null;
  return 'code' in piece ? String(piece.code) : codeIn(piece.sensor ?? piece.gateway);
}

/** One for each message that lost a reading, and one for each sensor or gateway that lost only something else. */
function rejectionsOf({ batch, sources }: Decided, refused: ReadonlySet<Piece>, now: number): Rejection[] {
  const rejections: Rejection[] = [];
  const listed = new Set<string>();
  const keyOf = (piece: Piece): string => JSON.stringify([companyOf(piece), codeIn(piece)]);
  const { messages = [], readingCounts = [] } = sources ?? {};
  for (const [place, message] of messages.entries()) {
    const own = batch.readings.slice(readingCounts[place - 1] ?? 0, readingCounts[place]);
    const lost = own.filter(({ series }) => refused.has(series));
    const sensors = lost.map(({ series }) => series.sensor);
    for (const sensor of sensors) listed.add(keyOf(sensor)).add(keyOf(sensor.gateway ?? sensor));
    if (!sensors[0]) continue;
    const { companyId, gateway } = sensors[0];
    rejections.push({ companyId, gateway: gateway?.code ?? null, message, problems: [READINGS_REFUSED] });
  }
  for (const piece of refused) {
    const companyId = companyOf(piece);
    if (companyId === undefined || listed.has(keyOf(piece))) continue;
    listed.add(keyOf(piece));
    const message = { topic: '', payload: Buffer.from(codeIn(piece) ?? ''), arrival: now, retained: false };
    rejections.push({ companyId, gateway: codeIn(piece.gateway), message, problems: [CHANGE_REFUSED] });
  }
  return rejections;
}

/** Makes the next refresh of its company read a series' sensor again, as if it had just become this node's. */
function forget(series: Series, isNew: boolean): void {
  if (isNew) series.sensor.series.delete(series.parameter);
  else series.sensor.isHere = false;
}

export interface Salvaged {
  /** What can be stored, with a rejection for whatever was left out. */
  decided: Decided;
  rejections: number;
  /** Their state in memory has run ahead of what is stored, so they must be refreshed after the commit. */
  companyIds: number[];
}

/**
 * For a commit that the database has refused. It fails if the database goes away meanwhile. As a last resort, for
 * pieces that fail only together, it leaves them all out.
 */
export async function salvage(
  commits: Queries,
  whole: Decided,
  now: number,
  isLastResort: boolean,
): Promise<Salvaged> {
  const trial = (part: Decided): Promise<boolean> =>
    commits
      .transaction()
      .execute(async (queries) => {
        await saveDecided(queries, part, now);
        throw TRIAL_PASSED;
      })
      .catch((error: unknown) => {
        if (error !== TRIAL_PASSED && !isDataRefused(error)) throw error;
        return error === TRIAL_PASSED;
      });
  const refused = await findRefused(whole, isLastResort ? () => Promise.resolve(false) : trial);
  const rejections = rejectionsOf(whole, refused, now);

  const { readings, found } = whole.batch;
  const newSeries = new Set(found.series);
  for (const series of new Set([...newSeries, ...readings.map((reading) => reading.series)]))
    if (refused.has(series)) forget(series, newSeries.has(series));

  const decided = partOf(whole, (piece) => !refused.has(piece));
  // The counts of readings no longer fit the batch.
  delete decided.sources;
  if (rejections.length > 0) decided.alongside?.push((queries) => saveRejections(queries, rejections));
  const companyIds = [...new Set([...refused].flatMap((piece) => companyOf(piece) ?? []))];
  return { decided, rejections: rejections.length, companyIds };
}
