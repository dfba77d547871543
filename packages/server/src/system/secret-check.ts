import { sql } from 'kysely';
import {
  createSealer,
  createUnsealer,
  errorMessage,
  Installation,
  readKey,
  setInstallationValue,
  unsealerForKey,
  type Database,
  type Log,
  type Queries,
} from '../platform/index.ts';

export const SEALED_COLUMNS = [
  { table: 'devices', column: 'wifi_password' },
  { table: 'channels', column: 'secrets' },
  { table: 'brokers', column: 'secrets' },
  { table: 'gateway_credentials', column: 'sealed_password' },
];

/** The node that starts first encrypts a sample under this name, and the others must be able to decrypt it. */
const SAMPLE = 'sealed sample';

export async function countUnreadable(
  queries: Queries,
  key: string | null,
  columns = SEALED_COLUMNS,
): Promise<number> {
  const unseal = unsealerForKey(key ?? '');
  let count = 0;
  for (const { table, column } of columns) {
    const { rows } = await sql<{ sealed: string }>`
      select ${sql.id(column)} as sealed from ${sql.id(table)} where ${sql.id(column)} is not null
    `.execute(queries);
    count += rows.filter(({ sealed }) => unseal(sealed) === null).length;
  }
  return count;
}

async function sharesKey(database: Database, dataDir: string, hasPeers: boolean): Promise<boolean> {
  if (!hasPeers) await setInstallationValue(database.write, SAMPLE, null);
  const sample = await new Installation(database).getOrInsert(SAMPLE, createSealer(dataDir)(SAMPLE));
  return createUnsealer(dataDir)(sample) !== null;
}

type SecretCheckSettings = { dataDir: string } & Record<
  'databaseUrl' | 'mqttUrl' | 'redisUrl',
  string | undefined
>;

/** A wrong key is only logged, because it must not keep a plant from being monitored. */
export async function checkSecretKey(
  { config, database, log }: { config: SecretCheckSettings; database: Database; log: Log },
  hasPeers: boolean,
): Promise<void> {
  const { dataDir, databaseUrl, mqttUrl, redisUrl } = config;
  try {
    const count = await countUnreadable(database.read, readKey(dataDir));
    if (count > 0)
      log.error(
        { count },
        'Some stored secrets cannot be read with this secret.key. Put the right one back, or enter them again.',
      );
    if (databaseUrl && mqttUrl && redisUrl && !(await sharesKey(database, dataDir, hasPeers)))
      log.error(
        "This node's secret.key differs from the other nodes', so they cannot read each other's secrets. Give all the same THRUM_SECRET_KEY.",
      );
  } catch (error) {
    log.warn(`Could not check secret.key (${errorMessage(error)})`);
  }
}
