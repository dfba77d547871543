import { moveAlarms } from '../alarms/index.ts';
import { moveSensorFiles } from '../files/index.ts';
import { moveNotes } from '../history/index.ts';
import {
  changeSensorCode,
  claimCode,
  deleteRoutesTo,
  markForErasing,
  refuseDuringTransfer,
  transferMeasuringPoint,
  type Scope,
  type SensorPair,
} from '../plant/index.ts';
import type { Queries } from '../platform/index.ts';

/**
 * Moves a sensor's datasheets, picture, notes and alarms to another sensor. The source must be deleted already, or in
 * the same transaction. If both have a picture, the sensor `pictureFromId` keeps its own.
 */
export async function moveAttachments(
  queries: Queries,
  sourceId: number,
  targetId: number,
  pictureFromId = targetId,
): Promise<void> {
  await moveSensorFiles(queries, sourceId, targetId, pictureFromId);
  await moveNotes(queries, sourceId, targetId);
  await moveAlarms(queries, sourceId, targetId);
}

/** Changes the sensor code of a measuring point, which keeps its history and limits. Returns its new sensor id. */
export async function replaceSensor(scope: Scope, id: number, code: string): Promise<number> {
  const { queries } = scope;
  const holderId = await claimCode(scope, code);
  if (holderId !== undefined) {
    const series = queries.selectFrom('series').select('id').where('sensor_id', '=', holderId);
    if (await series.limit(1).executeTakeFirst()) {
      await transferMeasuringPoint(scope, id, holderId);
      await moveAttachments(queries, id, holderId, id);
      return holderId;
    }
    await moveAttachments(queries, holderId, id);
    await markForErasing(scope, [holderId], id);
  }
  await changeSensorCode(scope, id, code);
  return id;
}

/** Merges the second sensor into the first. Its readings follow in the background. */
export async function joinSensors(scope: Scope, { firstId, secondId }: SensorPair): Promise<void> {
  await refuseDuringTransfer(scope, [firstId, secondId]);
  await deleteRoutesTo(scope, secondId);
  await moveAttachments(scope.queries, secondId, firstId);
  await markForErasing(scope, [secondId], firstId);
}
