import { randomBytes, scryptSync } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { ADMIN, type Thrum } from './thrum.ts';

const COST = { N: 2 ** 10, r: 8, p: 1 };

/**
 * Speeds up suites that sign in many times. Thrum checks a password at the cost that is stored with its hash, so
 * this stores the admin's password again at a low cost. It leaves a PostgreSQL database alone.
 */
export function cheapenAdminPassword({ settings }: Thrum): void {
  if (settings.THRUM_DATABASE_URL) return;
  const salt = randomBytes(16);
  const key = scryptSync(ADMIN.password, salt, 32, COST);
  const hash = ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join('$');
  const database = new Sqlite(join(settings.THRUM_DATA_DIR, 'thrum.db'));
  database.exec('pragma busy_timeout = 5000');
  database.prepare('update users set password_hash = ? where username = ?').run([hash, ADMIN.username]);
  database.close();
}
