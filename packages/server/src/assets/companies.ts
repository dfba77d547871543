import { randomUUID } from 'node:crypto';
import type { Company } from '@thrum/protocol';
import type { Database, Queries } from '../platform/database/database.ts';
import { newSecret } from '../platform/secrets.ts';

export interface CompanyRef {
  id: number;
  key: string;
}

/** Named after its key: north-mill becomes North Mill. */
export function createCompany(queries: Queries, key: string): Promise<CompanyRef> {
  const name =
    key
      .replace(/-+/g, ' ')
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
      .trim() || key;
  return queries
    .insertInto('companies')
    .values({ uuid: randomUUID(), key, token: newSecret(16), name })
    .returning(['id', 'key'])
    .executeTakeFirstOrThrow();
}

/** The oldest company, which gets `key` only if there is none yet: keys never change. */
export async function ensureFirstCompany({ read, write }: Database, key: string): Promise<CompanyRef> {
  const first = await read
    .selectFrom('companies')
    .select(['id', 'key'])
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return first ?? createCompany(write, key);
}

export async function countOf(
  queries: Queries,
  table: 'gateways' | 'sensors',
  companyId: number,
): Promise<number> {
  const counted = queries.selectFrom(table).select((row) => row.fn.countAll<number>().as('count'));
  return (await counted.where('company_id', '=', companyId).executeTakeFirstOrThrow()).count;
}

export async function readCompany(queries: Queries, companyId: number): Promise<Company> {
  const company = await queries
    .selectFrom('companies')
    .select(['uuid', 'key', 'token', 'name', 'time_zone'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const ofCompany = queries.selectFrom('areas').where('company_id', '=', companyId);
  const areas = await ofCompany.select(['uuid', 'name']).orderBy('id').execute();
  return {
    ...company,
    label: company.name,
    areas: areas.map((area) => ({ ...area, company: company.uuid })),
    counts: {
      areas_count: areas.length,
      gateways_count: await countOf(queries, 'gateways', companyId),
      sensors_count: await countOf(queries, 'sensors', companyId),
    },
  };
}
