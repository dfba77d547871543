import type { Database } from '../platform/database/database.ts';
import { newSecret } from '../platform/secrets.ts';
import { hashPassword } from './passwords.ts';
import { insertUser, normalUsername } from './users.ts';

export interface FirstAdmin {
  username: string;
  /** Only on the start that made it up: it is stored as a hash and cannot be shown again. */
  generatedPassword?: string | undefined;
}

/** Makes the first superadmin, an admin of the company, unless there are users already. */
export async function ensureFirstAdmin(
  { read, write }: Database,
  companyId: number,
  wanted: { adminUser: string; adminPassword: string | undefined },
): Promise<FirstAdmin> {
  const existing = await read
    .selectFrom('users')
    .select('username')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (existing) return existing;

  const username = normalUsername(wanted.adminUser);
  const password = wanted.adminPassword ?? newSecret(10);
  const password_hash = await hashPassword(password);
  await write.transaction().execute(async (queries) => {
    const user = await insertUser(queries, { username, name: username, password_hash, superadmin: 1 });
    await queries
      .insertInto('memberships')
      .values({ user_id: user.id, company_id: companyId, role: 'admin' })
      .execute();
  });
  return { username, generatedPassword: wanted.adminPassword === undefined ? password : undefined };
}
