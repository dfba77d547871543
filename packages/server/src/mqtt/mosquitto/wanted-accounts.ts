// The accounts and roles that Mosquitto should have, going by the stored credentials and grants.
import { batchTopic, TOPIC_ROOT, widest } from '@thrum/protocol';
import type { Queries } from '../../platform/database/database.ts';
import type { Unseal } from '../../platform/secret-box.ts';

export interface Account {
  username: string;
  roles: string[];
  /** Absent for a company's shared account, whose password stays in the password file. */
  credential?: { password: string | null };
}

export interface WantedAccounts {
  accounts: Account[];
  /** Each role's topic filters, to publish on and to hear. */
  roles: Map<string, string[]>;
}

/** `ownAccount` is Thrum's, which a company of that key must not be given. */
export async function readWantedAccounts(
  queries: Queries,
  unseal: Unseal,
  ownAccount: string,
): Promise<WantedAccounts> {
  const grants = await queries
    .selectFrom('topic_grants')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['key', 'topic'])
    .execute();
  const credentials = await queries
    .selectFrom('gateway_credentials')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['key', 'username', 'gateway_code as gateway', 'sealed_password as sealed'])
    .execute();

  const wanted: WantedAccounts = { accounts: [], roles: new Map() };
  function grantsRole(key: string): string {
    const name = `thrum-grants-${key}`;
    if (!wanted.roles.has(name))
      wanted.roles.set(name, widest(grants.filter((grant) => grant.key === key).map(({ topic }) => topic)));
    return name;
  }
  for (const key of new Set(grants.map((grant) => grant.key)))
    if (key !== ownAccount) wanted.accounts.push({ username: key, roles: [grantsRole(key)] });
  for (const { key, username, gateway, sealed } of credentials) {
    if (sealed === null) continue;
    const role = `thrum-gateway-${username}`;
    wanted.roles.set(role, [`${gateway === null ? `${TOPIC_ROOT}/${key}` : batchTopic(key, gateway)}/#`]);
    wanted.accounts.push({
      username,
      roles: [role, grantsRole(key)],
      credential: { password: unseal(sealed) },
    });
  }
  return wanted;
}
