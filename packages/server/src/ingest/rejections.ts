import { groupBy, inEach, type Language, type Words } from '@thrum/domain';
import type { Rejections } from '@thrum/protocol';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import type { Message } from './message.ts';
import { REASONS } from './reasons.ts';

const KEPT_PER_COMPANY = 500;
const SHOWN_CHARACTERS = 1000;
const SHOWN_PROBLEMS = 5;

export interface Rejection {
  companyId: number | null;
  gateway: string | null;
  message: Message;
  problems: Words[];
}

/** Bounded, and without NUL, which PostgreSQL would refuse along with the whole batch. */
export function storable(text: string, length = SHOWN_CHARACTERS): string {
  const cut = text.length > length ? `${text.slice(0, length)}…` : text;
  return cut.replace(/[\0\p{Cs}]/gu, '\uFFFD');
}

function reasonOf(problems: Words[]): Words {
  const more = problems.length - SHOWN_PROBLEMS;
  const shown = problems.slice(0, SHOWN_PROBLEMS).concat(more > 0 ? REASONS.andMore(more) : []);
  return inEach((language) => storable(shown.map((words) => words[language]).join(' ')));
}

/** Counts them all, and keeps each company's newest. */
export async function saveRejections(queries: Queries, rejections: readonly Rejection[]): Promise<void> {
  for (const [companyId, ofCompany] of groupBy(rejections, (rejection) => rejection.companyId)) {
    const rows = ofCompany.slice(-KEPT_PER_COMPANY).map(({ gateway, message, problems }) => ({
      company_id: companyId,
      gateway_code: gateway,
      time: message.arrival,
      topic: storable(message.topic),
      reason: JSON.stringify(reasonOf(problems)),
      payload: storable(message.payload.toString('utf8', 0, 4 * SHOWN_CHARACTERS)),
    }));
    for (const values of statementsOf(rows)) await queries.insertInto('rejections').values(values).execute();

    const owner = ['company_id', companyId === null ? 'is' : '=', companyId] as const;
    const newestFirst = queries
      .selectFrom('rejections')
      .select('id')
      .where(...owner)
      .orderBy('id', 'desc');
    await queries
      .deleteFrom('rejections')
      .where(...owner)
      .where('id', '<=', newestFirst.limit(1).offset(KEPT_PER_COMPANY))
      .execute();

    if (companyId === null) continue;
    await queries
      .updateTable('companies')
      .set((row) => ({ rejected_count: row('rejected_count', '+', ofCompany.length) }))
      .where('id', '=', companyId)
      .execute();
  }
}

/** `withUnowned` adds the messages whose topic named no company, which only a superadmin may see. */
export async function listRejections(
  queries: Queries,
  companyId: number,
  language: Language,
  { gateway, withUnowned }: { gateway: string | undefined; withUnowned: boolean },
): Promise<Rejections> {
  const rows = await queries
    .selectFrom('rejections')
    .select(['company_id', 'time', 'topic', 'reason', 'payload', 'gateway_code as gateway'])
    .where((row) =>
      row.or([row('company_id', '=', companyId), ...(withUnowned ? [row('company_id', 'is', null)] : [])]),
    )
    .$if(gateway !== undefined, (query) => query.where('gateway_code', '=', gateway ?? ''))
    .orderBy('id', 'desc')
    .execute();
  const { rejected_count } = await queries
    .selectFrom('companies')
    .select('rejected_count')
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  return {
    rejections: rows.map(({ time, topic, reason, payload, gateway }) => ({
      gateway,
      time,
      topic,
      reason: (JSON.parse(reason) as Words)[language],
      payload,
    })),
    total: rejected_count + rows.filter((row) => row.company_id === null).length,
  };
}
