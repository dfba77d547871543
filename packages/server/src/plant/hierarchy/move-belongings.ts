import { isWorse } from '@thrum/domain';
import { sql } from 'kysely';
import type { Queries } from '../../platform/database/database.ts';

/** An alarm with such a subject is never continued or cleared by a reading. */
const RETIRED_SUBJECT = sql<string>`'former/' || cast(id as text)`;

/**
 * A subject has at most one active alarm, and it must be the subject's newest. Where both sensors have one, the
 * milder stays with the giver, and is closed like any alarm of a deleted sensor.
 */
async function moveAlarms(queries: Queries, giverId: number, heirId: number): Promise<void> {
  const alarms = queries.updateTable('alarms');
  const active = await queries
    .selectFrom('alarms')
    .select(['id', 'sensor_id', 'subject', 'severity'])
    .where('sensor_id', 'in', [giverId, heirId])
    .where('cleared', 'is', null)
    .execute();
  await alarms
    .set({ sensor_id: heirId, subject: RETIRED_SUBJECT })
    .where('sensor_id', '=', giverId)
    .execute();

  for (const given of active.filter(({ sensor_id }) => sensor_id === giverId)) {
    const subject = given.subject.replace(`/${giverId}/`, `/${heirId}/`);
    const own = active.find((alarm) => alarm.subject === subject);
    const isOwnKept =
      own && (own.severity === given.severity ? own.id < given.id : isWorse(own.severity, given.severity));
    const [kept, doubled] = isOwnKept ? [own, given] : [given, own];
    await alarms
      .set({ subject: RETIRED_SUBJECT })
      .where('sensor_id', '=', heirId)
      .where('subject', '=', subject)
      .execute();
    await alarms.set({ subject }).where('id', '=', kept.id).execute();
    if (doubled) await alarms.set({ sensor_id: giverId }).where('id', '=', doubled.id).execute();
  }
}

/**
 * Gives a sensor's datasheets, picture, notes and alarms to another. The giver must be deleted in the same
 * transaction, or have been deleted before. A sensor has one picture, so where both have one the heir's stays.
 */
export async function moveBelongings(queries: Queries, giverId: number, heirId: number): Promise<void> {
  if (await hasPicture(queries, heirId)) await deletePicture(queries, giverId);
  for (const table of ['files', 'notes'] as const)
    await queries.updateTable(table).set({ sensor_id: heirId }).where('sensor_id', '=', giverId).execute();
  await moveAlarms(queries, giverId, heirId);
}

export async function hasPicture(queries: Queries, sensorId: number): Promise<boolean> {
  const files = queries.selectFrom('files').select('id').where('sensor_id', '=', sensorId);
  return (await files.where('purpose', '=', 'picture').executeTakeFirst()) !== undefined;
}

export async function deletePicture(queries: Queries, sensorId: number): Promise<void> {
  await queries
    .deleteFrom('files')
    .where('sensor_id', '=', sensorId)
    .where('purpose', '=', 'picture')
    .execute();
}
