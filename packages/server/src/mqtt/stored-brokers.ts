import type { Queries } from '../platform/database/database.ts';
import { deleteCompanyRows } from '../platform/database/delete-rows.ts';
import type { Unseal } from '../platform/secret-box.ts';
import type { BrokerAddress } from './client/connection.ts';

export interface BrokerSettings {
  name: string;
  url: string;
  username: string | null;
  hasPassword: boolean;
  ca: string | null;
  certificate: string | null;
  /** Its own: whoever runs this broker must not learn the id that Thrum has on the shared one. */
  clientId: string;
}

export type BrokerSecrets = Pick<BrokerAddress, 'password' | 'key'>;

export interface StoredBroker {
  id: number;
  uuid: string;
  companyKey: string;
  settings: BrokerSettings;
  /** Sealed. */
  secrets: string;
}

/** One company's own brokers, or every company's, oldest first. */
export async function readBrokers(queries: Queries, companyId?: number): Promise<StoredBroker[]> {
  let query = queries
    .selectFrom('brokers')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['brokers.id', 'brokers.uuid', 'key as companyKey', 'brokers.settings', 'secrets']);
  if (companyId !== undefined) query = query.where('company_id', '=', companyId);
  const rows = await query.orderBy('brokers.id').execute();
  return rows.map((row) => ({ ...row, settings: JSON.parse(row.settings) as BrokerSettings }));
}

/** Null if they were sealed with another key. */
export function secretsOf({ secrets }: StoredBroker, unseal: Unseal): BrokerSecrets | null {
  return JSON.parse(unseal(secrets) ?? 'null') as BrokerSecrets | null;
}

export function addressOf(
  { url, username, ca, certificate }: BrokerSettings,
  secrets: BrokerSecrets,
): BrokerAddress {
  return {
    url,
    ...secrets,
    ...(username && { username }),
    ...(ca && { ca }),
    ...(certificate && { cert: certificate }),
  };
}

export async function deleteCompanyBrokers(queries: Queries, companyId: number): Promise<void> {
  const brokers = queries.selectFrom('brokers').select('id').where('company_id', '=', companyId);
  await queries.deleteFrom('delivery_receipts').where('broker_id', 'in', brokers).execute();
  await deleteCompanyRows(queries, ['gateway_credentials', 'brokers'], companyId);
}
