import type { Queries } from '../platform/database/database.ts';

/** The installation's broker has the id 0, and neither a uuid nor a name. */
export interface BrokerName {
  id: number;
  uuid: string | null;
  name: string | null;
}

export const brokerNameIn = (settings: string): string => (JSON.parse(settings) as { name: string }).name;

/** Every broker through which a company's sensors can report: the installation's, then the company's own. */
export async function readBrokerNames(queries: Queries, companyId: number): Promise<BrokerName[]> {
  const own = await queries
    .selectFrom('brokers')
    .select(['id', 'uuid', 'settings'])
    .where('company_id', '=', companyId)
    .orderBy('id')
    .execute();
  return [
    { id: 0, uuid: null, name: null },
    ...own.map(({ id, uuid, settings }) => ({ id, uuid, name: brokerNameIn(settings) })),
  ];
}
