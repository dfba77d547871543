import type { Queries } from '../../platform/database/database.ts';
import { isActive, readMappings } from '../../decode/mappings/stored-mappings.ts';
import type { MappedFilter } from './broker-client.ts';

/** What to subscribe to on an outside broker, by its id: null for the installation's. */
export async function readMappedFilters(
  queries: Queries,
): Promise<(brokerId: number | null) => MappedFilter[]> {
  const mappings = await readMappings(queries);
  const companies = await queries.selectFrom('companies').select(['id', 'key']).execute();
  const keys = new Map(companies.map(({ id, key }) => [id, key]));
  return (brokerId) =>
    mappings.flatMap((mapping) => {
      const companyKey = keys.get(mapping.companyId);
      if (!companyKey || mapping.brokerId !== brokerId || !isActive(mapping, true)) return [];
      return { topic: mapping.topic, companyKey, isSparkplug: mapping.preset === 'sparkplug-b' };
    });
}
