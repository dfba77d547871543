import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, shapesFor } from './columns.ts';

export async function endedAccess(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await db.schema.alterTable('sessions').addColumn('sign_out_hash', 'text').execute();
  await db.schema.createIndex('sessions_sign_out').on('sessions').column('sign_out_hash').execute();
  await shapesFor(db, engine)
    .table('invitation_exclusions')
    .addColumn('invitation_id', 'integer', partOf('invitations'))
    .addColumn('user_id', 'integer', partOf('users'))
    .addPrimaryKeyConstraint('invitation_exclusions_key', ['invitation_id', 'user_id'])
    .execute();
}
