import { Migrator, type Kysely, type Migration } from 'kysely';
import { reasonOf, StartupError } from '../startup-error.ts';
import type { Database, Engine } from './database.ts';
import { firstTables } from './migrations/0001-first-tables.ts';
import { hierarchy } from './migrations/0002-hierarchy.ts';
import { accounts } from './migrations/0003-accounts.ts';
import { catalogue } from './migrations/0004-catalogue.ts';
import { retentionAndNotes } from './migrations/0005-retention-and-notes.ts';
import { displays } from './migrations/0006-displays.ts';
import { alarms } from './migrations/0007-alarms.ts';
import { baselines } from './migrations/0008-baselines.ts';
import { notifications } from './migrations/0009-notifications.ts';
import { displaySound } from './migrations/0010-display-sound.ts';
import { mappings } from './migrations/0011-mappings.ts';
import { pastReadings } from './migrations/0012-past-readings.ts';
import { brokerConnections } from './migrations/0013-broker-connections.ts';
import { nodes } from './migrations/0014-nodes.ts';
import { watchGrants } from './migrations/0015-watch-grants.ts';

/** Append only: a released migration never changes. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>, engine: Engine) => Promise<void>> = {
  '0001-first-tables': firstTables,
  '0002-hierarchy': hierarchy,
  '0003-accounts': accounts,
  '0004-catalogue': catalogue,
  '0005-retention-and-notes': retentionAndNotes,
  '0006-displays': displays,
  '0007-alarms': alarms,
  '0008-baselines': baselines,
  '0009-notifications': notifications,
  '0010-display-sound': displaySound,
  '0011-mappings': mappings,
  '0012-past-readings': pastReadings,
  '0013-broker-connections': brokerConnections,
  '0014-nodes': nodes,
  '0015-watch-grants': watchGrants,
};

export async function migrate({ write, engine }: Database): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, up]): [string, Migration] => [
      name,
      { up: (db) => up(db, engine) },
    ]),
  );
  const { error } = await new Migrator({
    db: write,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  }).migrateToLatest();
  if (error === undefined) return;

  if (/previously executed migration .* is missing/.test(reasonOf(error))) {
    throw new StartupError('This data was written by a newer Thrum. Run that version or a later one.');
  }
  throw error instanceof Error ? error : new Error(reasonOf(error));
}
