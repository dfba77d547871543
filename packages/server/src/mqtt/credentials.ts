import { randomUUID } from 'node:crypto';
import type { Credential } from '@thrum/protocol';
import type { Database, Queries } from '../platform/database/database.ts';
import type { Seal } from '../platform/secret-box.ts';
import { hashSecret, newSecret } from '../platform/secrets.ts';

/** What a gateway credential allows. */
export interface Grant {
  credentialId: number;
  companyKey: string;
  /** The one gateway it is limited to, if any. */
  gateway: string | null;
}

/** With `seal` its password is kept too, for Mosquitto: that takes no hash, and may have to be told again. */
export async function issueCredential(
  queries: Queries,
  companyId: number,
  { name, gateway }: { name: string; gateway?: string | null | undefined },
  seal?: Seal,
): Promise<Omit<Credential, 'broker'>> {
  // On Mosquitto a company's key is a user name too, and no key has an underscore.
  const username = `gw${seal ? '_' : '-'}${newSecret(6)}`;
  const credential = { id: randomUUID(), username, password: newSecret(16) };
  await queries
    .insertInto('gateway_credentials')
    .values({
      company_id: companyId,
      uuid: credential.id,
      name,
      username: credential.username,
      password_hash: hashSecret(credential.password),
      sealed_password: seal?.(credential.password) ?? null,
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
