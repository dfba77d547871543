import type { Queries } from '../../platform/database/database.ts';

/** Every way into a company or out of it. None of these tables is large. */
const ACCESS_TABLES = [
  'memberships',
  'invitations',
  'account_links',
  'api_keys',
  'displays',
  'gateway_credentials',
  'mappings',
  'topic_grants',
  'brokers',
  'channels',
] as const;

/**
 * Makes a company disappear for its users, gateways and walls, and frees its key. Its records and history can take
 * hours to erase, so they are only marked here.
 */
export async function closeCompany(queries: Queries, companyId: number): Promise<void> {
  const brokers = queries.selectFrom('brokers').select('id').where('company_id', '=', companyId);
  await queries.deleteFrom('delivery_receipts').where('broker_id', 'in', brokers).execute();
  for (const table of ACCESS_TABLES)
    await queries.deleteFrom(table).where('company_id', '=', companyId).execute();
  await queries
    .updateTable('devices')
    .set({ is_public: 0 })
    .where('company_id', '=', companyId)
    .where('is_public', '=', 1)
    .execute();
  // No sensor is left to inherit a history, and the company's own erasure takes them all.
  await queries
    .updateTable('sensors')
    .set({ erasing: 0, heir_id: null })
    .where('company_id', '=', companyId)
    .where((sensor) => sensor('erasing', '=', 1).or('heir_id', 'is not', null))
    .execute();
  await queries
    .updateTable('companies')
    .set({ erasing: 1, key: `_erasing-${companyId}` })
    .where('id', '=', companyId)
    .execute();
}
