import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { goesWith, partOf, required, shapesFor, startsAs, unique, zero } from './columns.ts';

export async function accounts(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, companyRecords } = shapesFor(db, engine);
  const users = db.schema.alterTable('users');
  const steps = [
    users.addColumn('name', 'text', startsAs('')),
    users.addColumn('email', 'text'),
    users.addColumn('email_state', 'text', startsAs('unverified')),
    users.addColumn('language', 'text', startsAs('en')),
    users.addColumn('disabled', 'smallint', zero),
    db.schema
      .createIndex('users_verified_email')
      .unique()
      .on('users')
      .column('email')
      .where(sql<boolean>`email_state = 'verified'`),
    table('account_links')
      .addColumn('token_hash', 'text', (column) => column.primaryKey())
      .addColumn('purpose', 'text', required)
      .addColumn('user_id', 'integer', partOf('users'))
      .addColumn('expires', 'bigint', required)
      .addColumn('issuer_id', 'integer', goesWith('users'))
      .addColumn('company_id', 'integer', goesWith('companies')),
    table('join_requests')
      .addColumn('user_id', 'integer', partOf('users'))
      .addColumn('company_key', 'text', required)
      .addColumn('created', 'bigint', required)
      .addPrimaryKeyConstraint('join_requests_key', ['user_id', 'company_key']),
    companyRecords('invitations')
      .addColumn('uuid', 'text', unique)
      .addColumn('email', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('token_hash', 'text', unique)
      .addColumn('expires', 'bigint', required)
      .addColumn('issuer_id', 'integer', partOf('users'))
      .addColumn('mailed', 'smallint', zero),
    companyRecords('api_keys')
      .addColumn('uuid', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('role', 'text', required)
      .addColumn('token_hash', 'text', unique)
      .addColumn('created', 'bigint', required)
      .addColumn('created_by', 'text', required),
  ];
  for (const step of steps) await step.execute();
  await sql`update users set name = username`.execute(db);
}
