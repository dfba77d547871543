import type { Language } from '@thrum/domain';
import type { Rejections } from '@thrum/protocol';
import { readSerializedText, type Queries } from '../../platform/index.ts';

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
      reason: readSerializedText(reason, language),
      payload,
    })),
    total: rejected_count + rows.filter((row) => row.company_id === null).length,
  };
}
