import { randomUUID } from 'node:crypto';
import type { Credential } from '@thrum/protocol';
import { hashSecret, newSecret, type Queries, type Seal } from '../platform/index.ts';

/** A gateway credential may publish only within this scope. */
export interface CredentialScope {
  credentialId: number;
  companyKey: string;
  /** If this is set, the credential is limited to the gateway with this code. */
  gateway: string | null;
}

/** With `seal`, the password is also stored encrypted, because Mosquitto accepts no hash and may need it again. */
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

export async function authenticateGateway(
  queries: Queries,
  username: string,
  password: Buffer,
): Promise<CredentialScope | undefined> {
  if (username.includes('\0')) return undefined;
  return queries
    .selectFrom('gateway_credentials')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['gateway_credentials.id as credentialId', 'key as companyKey', 'gateway_code as gateway'])
    .where('username', '=', username)
    .where('password_hash', '=', hashSecret(password))
    .executeTakeFirst();
}

export async function readCredentialIds(queries: Queries): Promise<Set<number>> {
  return new Set(
    (await queries.selectFrom('gateway_credentials').select('id').execute()).map(({ id }) => id),
  );
}
