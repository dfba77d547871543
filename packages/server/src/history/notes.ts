import type { Insertable } from 'kysely';
import type { Queries, Tables } from '../platform/index.ts';

export async function insertNote(queries: Queries, note: Insertable<Tables['notes']>): Promise<void> {
  await queries.insertInto('notes').values(note).execute();
}

export async function moveNotes(queries: Queries, sourceId: number, targetId: number): Promise<void> {
  await queries.updateTable('notes').set({ sensor_id: targetId }).where('sensor_id', '=', sourceId).execute();
}
