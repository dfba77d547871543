import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RECORDINGS, unpack, withDatabase } from '../backup/recordings.fixture.ts';
import { temporaryFolder } from '../platform/database/engines.fixture.ts';
import { createLog } from '../platform/log.ts';
import { checkSecretKey } from './secret-check.ts';
import { readOrCreateKey, installKey } from '../platform/secret-box.ts';

const SHARED = { databaseUrl: 'set', mqttUrl: 'set', redisUrl: 'set' };

/** Returns what a node with these settings logs as it starts on this data. */
async function startupLogs(data, config, hasPeers) {
  const said = [];
  const log = createLog('info', { write: (line) => said.push(JSON.parse(line).msg) });
  await withDatabase(data, (_, write) =>
    checkSecretKey({ config, database: { read: write, write }, log }, hasPeers),
  );
  return said;
}

test('a start with the wrong key says that secrets cannot be read', async () => {
  const data = await unpack(RECORDINGS.at(-1));
  expect(await startupLogs(data, data, false)).toEqual([]);
  await writeFile(join(data.dataDir, 'secret.key'), 'another');
  expect(await startupLogs(data, data, false)).toEqual([expect.stringContaining('cannot be read')]);
});

test('a node with another key than those running says so, even before any secret is stored', async () => {
  const data = await unpack(RECORDINGS.at(-1));
  await withDatabase(data, (query) => query('delete from channels').then(() => query('delete from devices')));
  const [same, other] = [await temporaryFolder(), await temporaryFolder()];
  installKey(same, readOrCreateKey(data.dataDir), 'THRUM_SECRET_KEY');
  const start = (dataDir, hasPeers) => startupLogs(data, { ...SHARED, dataDir }, hasPeers);
  expect(await start(data.dataDir, false)).toEqual([]);
  expect(await start(same, true)).toEqual([]);
  expect(await start(other, true)).toEqual([expect.stringContaining("differs from the other nodes'")]);
  expect(await start(other, false)).toEqual([]);
  expect(() => installKey(other, readOrCreateKey(same), 'THRUM_SECRET_KEY')).toThrow(
    'another key than THRUM_SECRET_KEY',
  );
});
