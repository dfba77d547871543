import { isWorse } from '@thrum/domain';
import { sql } from 'kysely';
import { eraseInSteps, type Erasure, type Queries } from '../platform/index.ts';

/** An alarm with such a subject is never continued or cleared by a reading. */
const RETIRED_SUBJECT = sql<string>`'former/' || cast(id as text)`;

/**
 * Moves one sensor's alarms to another. A subject has at most one active alarm, which must be its newest. If both
 * sensors have one, the milder stays with the source, and is closed like any alarm of a deleted sensor.
 */
export async function moveAlarms(queries: Queries, sourceId: number, targetId: number): Promise<void> {
  const alarms = queries.updateTable('alarms');
  const active = await queries
    .selectFrom('alarms')
    .select(['id', 'sensor_id', 'subject', 'severity'])
    .where('sensor_id', 'in', [sourceId, targetId])
    .where('cleared', 'is', null)
    .execute();
  await alarms
    .set({ sensor_id: targetId, subject: RETIRED_SUBJECT })
    .where('sensor_id', '=', sourceId)
    .execute();

  for (const moved of active.filter(({ sensor_id }) => sensor_id === sourceId)) {
    const subject = moved.subject.replace(`/${sourceId}/`, `/${targetId}/`);
    const own = active.find((alarm) => alarm.subject === subject);
    const isOwnKept =
      own && (own.severity === moved.severity ? own.id < moved.id : isWorse(own.severity, moved.severity));
    const [kept, duplicate] = isOwnKept ? [own, moved] : [moved, own];
    await alarms
      .set({ subject: RETIRED_SUBJECT })
      .where('sensor_id', '=', targetId)
      .where('subject', '=', subject)
      .execute();
    await alarms.set({ subject }).where('id', '=', kept.id).execute();
    if (duplicate) await alarms.set({ sensor_id: sourceId }).where('id', '=', duplicate.id).execute();
  }
}

export async function eraseAlarms(erasure: Erasure): Promise<void> {
  await eraseInSteps(erasure, 'alarm_events', 1000);
  await eraseInSteps(erasure, 'alarms', 500);
}
