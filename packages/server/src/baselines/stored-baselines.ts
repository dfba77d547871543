import type { Parameter } from '@thrum/domain';
import { chunkRows, type Queries } from '../platform/database/database.ts';
import { placedSensors } from '../plant/placed-sensors.ts';
import type { Learned } from './series-watch.ts';

/** That of a sensor that has only been discovered. */
export const looseMounting = (code: string): string => JSON.stringify([code, null, null, null]);

type Mounting = [code: string, actuatorId: number | null, repaired: number | null, relearned: number | null];

const partsOf = (mounting: string): Mounting => JSON.parse(mounting) as Mounting;

/** When it was last repaired or told to learn again, or 0. */
export function restartOf(mounting: string): number {
  const [, , repaired, relearned] = partsOf(mounting);
  return Math.max(repaired ?? 0, relearned ?? 0);
}

/** Whether a sensor has left its machine or been replaced. To be given its first machine is no move. */
export function hasMoved(before: string, after: string): boolean {
  const [[oldCode, oldActuator], [code, actuator]] = [partsOf(before), partsOf(after)];
  return code !== oldCode || (oldActuator !== null && actuator !== oldActuator);
}

/** By sensor id, the mounting of each of the sensor's parameters. */
export type Mountings = Map<number, (parameter: Parameter) => string>;

/** A mounting ends when its sensor is replaced, moved or told to learn again, or what it measures is repaired. */
export async function readMountings(queries: Queries, companyId: number): Promise<Mountings> {
  const sensors = await placedSensors(queries, companyId)
    .select(['id', 'code', 'actuator_id', 'repaired', 'repaired_parameters', 'relearned'])
    .execute();
  return new Map(
    sensors.map(({ id, code, actuator_id, repaired, repaired_parameters, relearned }) => [
      id,
      (parameter) => {
        const repairs = new Map(Object.entries(JSON.parse(repaired_parameters) as Record<Parameter, number>));
        return JSON.stringify([code, actuator_id, repairs.get(parameter) ?? repaired, relearned]);
      },
    ]),
  );
}

/** By series id. */
export async function readBaselines(
  queries: Queries,
  series: { id: number }[],
): Promise<Map<number, Learned>> {
  const stored = new Map<number, Learned>();
  for (const ids of chunkRows(series.map(({ id }) => id)))
    for (const { series_id, learned } of await queries
      .selectFrom('baselines')
      .selectAll()
      .where('series_id', 'in', ids)
      .execute())
      stored.set(series_id, JSON.parse(learned) as Learned);
  return stored;
}

export async function saveBaselines(
  queries: Queries,
  all: [series: { id: number }, Learned][],
): Promise<void> {
  for (const some of chunkRows(all)) {
    await queries
      .insertInto('baselines')
      .values(some.map(([{ id }, learned]) => ({ series_id: id, learned: JSON.stringify(learned) })))
      .onConflict((conflict) =>
        conflict.column('series_id').doUpdateSet((row) => ({ learned: row.ref('excluded.learned') })),
      )
      .execute();
  }
}
