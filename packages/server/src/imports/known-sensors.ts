import { builtInParameter, type DeclaredParameter, type Parameter } from '@thrum/domain';
import { readTimeZone } from '../accounts/index.ts';
import type { Queries } from '../platform/index.ts';
import type { Vocabulary } from './read-label.ts';

/** A file is matched against the sensors of one company only. */
export interface KnownSensors extends Vocabulary {
  timeZone: string;
  /** The sensors are keyed by code. Deleted and ignored ones are not among them. */
  sensors: ReadonlyMap<string, { id: number; declared: DeclaredParameter[] }>;
  /** These codes were deleted or are ignored. */
  removed: ReadonlySet<string>;
}

export async function readKnownSensors(queries: Queries, companyId: number): Promise<KnownSensors> {
  const timeZone = await readTimeZone(queries, companyId);
  const ignored = await queries
    .selectFrom('ignored_codes')
    .select('code')
    .where('company_id', '=', companyId)
    .execute();
  const rows = await queries
    .selectFrom('sensors')
    .select(['id', 'code', 'parameters', 'removed'])
    .where('company_id', '=', companyId)
    .execute();

  const removed = new Set(
    [...ignored, ...rows.filter((row) => row.removed !== null)].map(({ code }) => code),
  );
  const sensors = new Map(
    rows
      .filter(({ code }) => !removed.has(code))
      .map(({ id, code, parameters }) => [
        code,
        { id, declared: JSON.parse(parameters) as DeclaredParameter[] },
      ]),
  );
  const declared = new Map<string, Parameter>();
  for (const sensor of sensors.values())
    for (const { name } of sensor.declared)
      if (!builtInParameter(name)) declared.set(name.toLowerCase(), name);
  return { timeZone, sensors, removed, declared, hasSensor: (code) => sensors.has(code) };
}
