import { randomBytes, scryptSync } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { ADMIN } from './thrum.ts';

const COST = { N: 2 ** 10, r: 8, p: 1 };

/**
 * For suites that sign in again and again. Thrum checks a password at the cost that is stored with its
 * hash, so the admin's is stored anew at a low one. Only SQLite is reached.
 */
export function cheapenAdminPassword({ settings }) {
  if (settings.THRUM_DATABASE_URL) return;
  const salt = randomBytes(16);
  const key = scryptSync(ADMIN.password, salt, 32, COST);
  const hash = ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join('$');
  const database = new Sqlite(join(settings.THRUM_DATA_DIR, 'thrum.db'));
  database.exec('pragma busy_timeout = 5000');
  database.prepare('update users set password_hash = ? where username = ?').run([hash, ADMIN.username]);
  database.close();
}
