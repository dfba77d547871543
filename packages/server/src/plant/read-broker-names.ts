import type { Queries } from '../platform/index.ts';

/** The main broker has the id 0, and neither a uuid nor a name. */
export interface BrokerName {
  id: number;
  uuid: string | null;
  name: string | null;
}

export const parseBrokerName = (settings: string): string => (JSON.parse(settings) as { name: string }).name;

/** Returns every broker through which a company's sensors can report: the main broker, then the company brokers. */
export async function readBrokerNames(queries: Queries, companyId: number): Promise<BrokerName[]> {
  const own = await queries
    .selectFrom('brokers')
    .select(['id', 'uuid', 'settings'])
    .where('company_id', '=', companyId)
    .orderBy('id')
    .execute();
  return [
    { id: 0, uuid: null, name: null },
    ...own.map(({ id, uuid, settings }) => ({ id, uuid, name: parseBrokerName(settings) })),
  ];
}
