import { say } from '@thrum/domain';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Scope } from '../edit.ts';
import { deletePicture, hasPicture, moveBelongings } from './move-belongings.ts';
import { AS_DISCOVERED, markForErasing } from './removal.ts';

/** The columns that describe the measuring point, and not the sensor that is fitted there. */
export const POINT_COLUMNS = [
  'name',
  'repaired',
  ...(Object.keys(AS_DISCOVERED) as (keyof typeof AS_DISCOVERED)[]),
] as const;

const STILL_MOVING = say(
  'The history of an earlier replacement is still being moved. Try again in a few minutes.',
  'Riwayat dari penggantian sebelumnya masih dipindahkan. Coba lagi dalam beberapa menit.',
  '前回の交換の履歴をまだ移動しています。数分後にもう一度お試しください。',
);

/** A sensor has one heir at a time, and a sensor that is giving its history away cannot become an heir. */
export async function refuseIfHandingOver({ queries }: Scope, sensorIds: number[]): Promise<void> {
  const givers = queries.selectFrom('sensors').select('id').where('heir_id', 'is not', null);
  if (await givers.where('id', 'in', sensorIds).executeTakeFirst())
    throw new ApiError(409, 'conflict', STILL_MOVING);
}

/** Draws an id from the sensors' own sequence, so that no other sensor will ever have it. */
async function unusedId({ queries, companyId }: Scope): Promise<number> {
  const row = { company_id: companyId, code: '_unused', name: '' };
  const { id } = await queries.insertInto('sensors').values(row).returning('id').executeTakeFirstOrThrow();
  await queries.deleteFrom('sensors').where('id', '=', id).execute();
  return id;
}

/**
 * The new sensor's record takes the measuring point over, so its readings stay exactly as they are. The old record
 * is deleted. In the background it then gives the new one those of its readings that do not overlap.
 */
async function passPointOn(scope: Scope, oldId: number, newId: number): Promise<void> {
  const { queries } = scope;
  await refuseIfHandingOver(scope, [oldId, newId]);
  const [sensors, change] = [queries.selectFrom('sensors'), queries.updateTable('sensors')];
  const point = await sensors
    .select([...POINT_COLUMNS, 'point_id'])
    .where('id', '=', oldId)
    .executeTakeFirstOrThrow();
  const now = Date.now();
  await change
    .set({ ...point, point_id: point.point_id ?? oldId, removed: null, relearned: now })
    .where('id', '=', newId)
    .execute();
  await change
    .set({ ...AS_DISCOVERED, point_id: await unusedId(scope), removed: now, heir_id: newId, replaced: now })
    .where('id', '=', oldId)
    .execute();
  // If the new sensor was split from a shared code, to fit it here says that it is a sensor of its own.
  const routes = queries.updateTable('sensor_routes').set({ state: 'apart' }).where('sensor_id', '=', newId);
  await routes.where('state', '!=', 'joined').execute();
  if (await hasPicture(queries, oldId)) await deletePicture(queries, newId);
  await moveBelongings(queries, oldId, newId);
}

/**
 * Gives a measuring point a new code, and answers with the id that the point has afterwards. `holderId` is the
 * sensor that has the code already, if there is one.
 */
export async function replaceSensor(
  scope: Scope,
  id: number,
  code: string,
  holderId: number | undefined,
): Promise<number> {
  const { queries } = scope;
  if (holderId !== undefined) {
    const series = queries.selectFrom('series').select('id').where('sensor_id', '=', holderId);
    if (await series.limit(1).executeTakeFirst()) {
      await passPointOn(scope, id, holderId);
      return holderId;
    }
    await moveBelongings(queries, holderId, id);
    await markForErasing(scope, [holderId], id);
  }
  // What the old sensor goes on sending must not reach the point under its new code.
  await queries.deleteFrom('sensor_routes').where('sensor_id', '=', id).execute();
  await queries.updateTable('sensors').set({ code }).where('id', '=', id).execute();
  return id;
}
