import { randomUUID } from 'node:crypto';
import { say } from '@thrum/domain';
import { covers, overlaps } from '@thrum/protocol';
import type { Edit } from '../../assets/edit.ts';
import { ApiError } from '../../platform/http/api-error.ts';

const grantRequired = (topic: string): ApiError =>
  new ApiError(
    403,
    'grant_required',
    say(
      `Other companies may use this broker too. Ask a superadmin to grant ${topic} to yours.`,
      `Broker ini juga dapat dipakai perusahaan lain. Minta superadmin memberikan ${topic} kepada perusahaan Anda.`,
      `このブローカーは他社も使う可能性があります。スーパー管理者に ${topic} の許可を依頼してください。`,
    ),
  );

const takenBy = (topic: string, key: string): ApiError =>
  new ApiError(
    409,
    'topic_taken',
    say(
      `Some of these topics are the company ${key}'s, by its grant of ${topic}. Narrow the filter, or revoke that grant.`,
      `Sebagian topik ini milik perusahaan ${key} lewat izin ${topic}. Persempit filternya, atau cabut izin itu.`,
      `一部のトピックは ${topic} の許可により会社 ${key} のものです。フィルターを絞るか、その許可を取り消してください。`,
    ),
  );

/** Gives the grant that covers the filter, which a superadmin makes if there is none. No topic is ever two companies'. */
export async function ensureGrant(
  { queries, companyId, audit }: Edit,
  topic: string,
  isSuperadmin: boolean,
): Promise<string> {
  const grants = await queries
    .selectFrom('topic_grants')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['topic_grants.uuid', 'topic', 'company_id', 'key'])
    .execute();
  const covering = grants.find((grant) => grant.company_id === companyId && covers(grant.topic, topic));
  if (covering) return covering.uuid;
  if (!isSuperadmin) throw grantRequired(topic);
  const foreign = grants.find((grant) => grant.company_id !== companyId && overlaps(grant.topic, topic));
  if (foreign) throw takenBy(foreign.topic, foreign.key);

  const uuid = randomUUID();
  await queries
    .insertInto('topic_grants')
    .values({ uuid, topic, company_id: companyId, created: Date.now() })
    .execute();
  await audit({ verb: 'create', kind: 'topic-grant', name: topic });
  return uuid;
}
