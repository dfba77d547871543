// Finds the pieces of a commit that the database will never accept, so that the rest can be stored without them.
import { groupBy } from '@thrum/domain';
import type { Decided } from './judgement.ts';
import { Batch } from './state/batch.ts';

/** One bad piece among 6,000 takes about 25 trials. After this many, a group that fails is refused whole. */
const TRIALS_PER_COMPANY = 400;

/** A gateway, a sensor, a series with its readings, an alarm change, or one of the saves that go alongside. */
export interface Piece {
  id?: number;
  companyId?: number;
  sensor?: Piece | null;
  gateway?: Piece | null;
}

/** Says whether the database would accept this much, and stores nothing. */
export type Trial = (part: Decided) => Promise<boolean>;

export const companyOf = (piece: Piece): number | undefined => piece.companyId ?? piece.sensor?.companyId;

const recordsIn = (lists: Record<string, Iterable<Piece>>): Piece[] =>
  Object.values(lists).flatMap((list) => [...list]);

function filtered<Lists extends Record<string, Piece[] | Set<Piece>>>(
  lists: Lists,
  keeps: (piece: Piece) => boolean,
): Lists {
  const entries = Object.entries(lists).map(([name, list]) => {
    const kept = [...list].filter(keeps);
    return [name, list instanceof Set ? new Set(kept) : kept];
  });
  return Object.fromEntries(entries) as Lists;
}

/** The same commit with only some of its pieces. */
export function partOf(decided: Decided, keeps: (piece: Piece) => boolean): Decided {
  const { batch, alarms, alongside = [], renewals = [] } = decided;
  return {
    ...decided,
    batch: Object.assign(new Batch(), batch, {
      readings: batch.readings.filter(({ series }) => keeps(series)),
      found: filtered(batch.found, keeps),
      changed: filtered(batch.changed, keeps),
    }),
    alarms: alarms.filter(keeps),
    alongside: alongside.filter((save) => keeps(save as Piece)),
    renewals: renewals.filter(({ series }) => keeps(series)),
  };
}

/** Gives the pieces that fail by themselves, and those that need a new record that fails. */
export async function findRefused(decided: Decided, trial: Trial): Promise<Set<Piece>> {
  const { batch, alarms, alongside = [] } = decided;
  const found = new Set(recordsIn(batch.found));
  const series = batch.readings.map((reading) => reading.series);
  const pieces = new Set<Piece>([...found, ...recordsIn(batch.changed), ...series, ...alarms]);
  const refused = new Set<Piece>();

  /** The new records that must be stored before a piece can be. */
  const needsOf = ({ sensor, gateway }: Piece): Piece[] =>
    [sensor, gateway].flatMap((record) => (record && found.has(record) ? [record, ...needsOf(record)] : []));

  function refuse(piece: Piece): void {
    refused.add(piece);
    // A trial may have given it an id, which the database is free to give to another record.
    if (found.has(piece)) piece.id = 0;
  }

  async function bisect(group: Piece[], budget: { trials: number }): Promise<void> {
    const tried = new Set(group.flatMap((piece) => [piece, ...needsOf(piece)]));
    if (group.length === 0 || (await trial(partOf(decided, (piece) => tried.has(piece))))) return;
    if (group.length === 1 || (budget.trials -= 2) < 0) {
      for (const piece of group) refuse(piece);
      return;
    }
    const middle = Math.floor(group.length / 2);
    await bisect(group.slice(0, middle), budget);
    await bisect(group.slice(middle), budget);
  }

  for (const ofCompany of groupBy(pieces, companyOf).values()) {
    const budget = { trials: TRIALS_PER_COMPANY };
    const byDepth = [...groupBy(ofCompany, (piece) => needsOf(piece).length)].sort(([a], [b]) => a - b);
    for (const [, level] of byDepth) {
      for (const piece of level) if (needsOf(piece).some((needed) => refused.has(needed))) refuse(piece);
      await bisect(
        level.filter((piece) => !refused.has(piece)),
        budget,
      );
    }
  }

  for (const save of alongside) {
    const keeps = (piece: Piece): boolean => piece === save || (found.has(piece) && !refused.has(piece));
    if (!(await trial(partOf(decided, keeps)))) refuse(save as Piece);
  }
  return refused;
}
