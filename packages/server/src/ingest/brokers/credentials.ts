import { randomUUID } from 'node:crypto';
import type { Credential } from '@thrum/protocol';
import type { Database, Queries } from '../../platform/database/database.ts';
import { hashSecret, newSecret } from '../../platform/secrets.ts';

/** What a gateway credential allows. */
export interface Grant {
  credentialId: number;
  companyKey: string;
  /** The one gateway it is limited to, if any. */
  gateway: string | null;
}

export async function issueCredential(
  queries: Queries,
  companyId: number,
  { name, gateway }: { name: string; gateway?: string | null | undefined },
): Promise<Omit<Credential, 'broker'>> {
  const credential = { id: randomUUID(), username: `gw-${newSecret(6)}`, password: newSecret(16) };
  await queries
    .insertInto('gateway_credentials')
    .values({
      company_id: companyId,
      uuid: credential.id,
      name,
      username: credential.username,
      password_hash: hashSecret(credential.password),
      gateway_code: gateway ?? null,
      created: Date.now(),
    })
    .execute();
  return credential;
}

export async function findGrant(
  { read }: Database,
  username: string,
  password: Buffer,
): Promise<Grant | undefined> {
  if (username.includes('\0')) return undefined;
  return read
    .selectFrom('gateway_credentials')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['gateway_credentials.id as credentialId', 'key as companyKey', 'gateway_code as gateway'])
    .where('username', '=', username)
    .where('password_hash', '=', hashSecret(password))
    .executeTakeFirst();
}

export async function credentialIds({ read }: Database): Promise<Set<number>> {
  return new Set((await read.selectFrom('gateway_credentials').select('id').execute()).map(({ id }) => id));
}
