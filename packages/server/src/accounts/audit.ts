import type { AuditEntry } from '@thrum/protocol';
import type { Queries } from '../platform/index.ts';

export type AuditAction = Pick<AuditEntry, 'verb' | 'kind' | 'name'> & Partial<Pick<AuditEntry, 'changes'>>;

/** Call this in the transaction of the change itself. The changes must not include a secret. */
export async function recordAudit(
  queries: Queries,
  companyId: number | null,
  actor: string,
  { changes = {}, ...action }: AuditAction,
): Promise<void> {
  const entry = {
    company_id: companyId,
    time: Date.now(),
    actor,
    ...action,
    changes: JSON.stringify(changes),
  };
  await queries.insertInto('audit_log').values(entry).execute();
}

/** Returns the fields that differ between two states of a record. */
export function diffFields(before: object, after: object): AuditEntry['changes'] {
  const [from, to] = [before, after] as [Record<string, unknown>, Record<string, unknown>];
  const changed = Object.keys({ ...from, ...to }).filter(
    (field) => JSON.stringify(from[field]) !== JSON.stringify(to[field]),
  );
  return Object.fromEntries(
    changed.map((field) => [field, { from: from[field] ?? null, to: to[field] ?? null }]),
  );
}

interface AuditPage {
  limit: number;
  /** Only entries with a lower id are returned. */
  before?: number | undefined;
  kinds?: readonly AuditEntry['kind'][] | undefined;
}

/** Returns the entries newest first. */
export async function readAudit(
  queries: Queries,
  companyId: number | null,
  { limit, before, kinds }: AuditPage,
): Promise<AuditEntry[]> {
  let query = queries
    .selectFrom('audit_log')
    .select(['id', 'time', 'actor', 'verb', 'kind', 'name', 'changes'])
    .where('company_id', companyId === null ? 'is' : '=', companyId);
  if (before !== undefined) query = query.where('id', '<', before);
  if (kinds) query = query.where('kind', 'in', kinds);
  const rows = await query.orderBy('id', 'desc').limit(limit).execute();
  return rows.map((row) => ({ ...row, changes: JSON.parse(row.changes) as AuditEntry['changes'] }));
}
