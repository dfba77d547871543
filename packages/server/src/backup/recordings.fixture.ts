// A recording is a small plant as an earlier version stored it. packages/e2e/src/stored-data/record.ts adds one.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { freePort } from '@thrum/testing';
import { Kysely, PostgresDialect, sql, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { expect, onTestFinished } from 'vitest';
import { readConfig } from '../config.ts';
import { startServer } from '../main.ts';
import { temporaryFolder } from '../platform/database/engines.fixture.ts';
import { migrate } from '../platform/database/migrate.ts';
import { postgresPool } from '../platform/database/postgres-pool.ts';
import { createUnsealer } from '../platform/secret-box.ts';

const FOLDER = join(import.meta.dirname, '../../stored-data');

/** The oldest recording comes first. */
export const RECORDINGS = readdirSync(FOLDER)
  .sort()
  .map((format) => ({
    format,
    backup: join(FOLDER, format, 'thrum.backup'),
    ...JSON.parse(readFileSync(join(FOLDER, format, 'facts.json'), 'utf8')),
  }));

export async function unpack({ format, secretKey }) {
  const dataDir = await temporaryFolder();
  writeFileSync(join(dataDir, 'thrum.db'), gunzipSync(readFileSync(join(FOLDER, format, 'thrum.db.gz'))));
  writeFileSync(join(dataDir, 'secret.key'), secretKey);
  return { dataDir };
}

/** Opens the database directly, as any SQL tool would. */
export async function withDatabase({ dataDir, databaseUrl }, work) {
  const dialect = databaseUrl
    ? new PostgresDialect({ pool: postgresPool(databaseUrl, 0, {}) })
    : new SqliteDialect({ database: new Sqlite(join(dataDir, 'thrum.db')) });
  const write = new Kysely({ dialect });
  try {
    return await work(async (text) => (await sql.raw(text).execute(write)).rows, write);
  } finally {
    await write.destroy();
  }
}

export const bringUpToDate = (settings) => withDatabase(settings, (_, write) => migrate(write));

/** Thrum runs on this data for the rest of the test, and `call` is signed in as its admin. */
export async function serve({ dataDir, databaseUrl }, { admin }) {
  const config = readConfig({
    THRUM_DATA_DIR: dataDir,
    THRUM_DATABASE_URL: databaseUrl,
    THRUM_PORT: String(await freePort()),
    THRUM_MQTT_PORT: String(await freePort()),
    THRUM_LOG_LEVEL: 'error',
  });
  const server = await startServer(config);
  onTestFinished(server.stop);
  async function call(route, body, token = session?.token) {
    const [method, path] = route.split(' ');
    const response = await fetch(config.publicUrl + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', connection: 'close' },
      body: JSON.stringify(body),
    });
    expect(response.ok, `${route}: ${response.status}`).toBe(true);
    return response.headers.get('content-type')?.includes('/json') ? response.json() : response.text();
  }
  const session = await call('POST /api/v1/auth', admin, '');
  return { config, call };
}

/** A later version may add to an answer, but must give all that was recorded. */
export async function expectWhole({ config, call }, { answers, file, apiKey, secrets }) {
  for (const [route, answer] of Object.entries(answers))
    expect(await call(route), route).toMatchObject(answer);
  expect(await call(`GET ${file.path}`, undefined, apiKey)).toBe(file.text);
  const sealed = await withDatabase(config, (query) =>
    query('select wifi_password as text from devices union all select secrets from channels'),
  );
  const opened = sealed.map(({ text }) => createUnsealer(config.dataDir)(text)).join();
  for (const secret of secrets) expect(opened).toContain(secret);
}
