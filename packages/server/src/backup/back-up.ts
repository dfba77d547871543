import {
  checkDatabaseExists,
  errorMessage,
  formatOf,
  isKnownFormat,
  newerData,
  noDatabase,
  openUnmigrated,
  readKey,
  StartupError,
  type DatabaseSettings,
  type Queries,
} from '../platform/index.ts';
import { countUnreadable, SEALED_COLUMNS } from '../system/index.ts';
import { writeBackup, type BackupHeader, type BackupRecord } from './backup-file.ts';
import { readPages } from './read-pages.ts';
import { lastIdOf } from './sequences.ts';
import { readTableShapes } from './table-shapes.ts';

export type BackupSettings = DatabaseSettings & { secretKey?: string | undefined };

interface BackupSummary {
  rowCount: number;
  /** This counts the stored secrets that the key in the backup cannot decrypt. */
  unreadableSecrets: number;
}

async function writeSnapshot(
  queries: Queries,
  settings: BackupSettings,
  write: (records: AsyncIterable<BackupHeader | BackupRecord>) => Promise<void>,
): Promise<BackupSummary> {
  const created = Date.now();
  const format = await formatOf(queries);
  if (format === null) throw noDatabase(settings);
  if (!isKnownFormat(format)) throw newerData();
  const header = { format, created, secretKey: settings.secretKey ?? readKey(settings.dataDir) };
  const shapes = await readTableShapes(format);
  const sealed = SEALED_COLUMNS.filter(({ table, column }) =>
    shapes.some(({ name, columns }) => name === table && columns.includes(column)),
  );
  const unreadableSecrets = await countUnreadable(queries, header.secretKey, sealed);

  let rowCount = 0;
  async function* records(): AsyncGenerator<BackupHeader | BackupRecord> {
    yield header;
    const lastIds: Record<string, number> = {};
    for (const shape of shapes) {
      for await (const rows of readPages(queries, shape)) {
        rowCount += rows.length;
        yield { table: shape.name, columns: shape.columns, rows };
      }
      if (shape.hasSequence) lastIds[shape.name] = await lastIdOf(queries, shape.name);
    }
    yield { rowCount, lastIds };
  }
  await write(records());
  return { rowCount, unreadableSecrets };
}

/** A backup is one snapshot in the data's present format. It migrates nothing, so an older Thrum may be running. */
export async function backUp(
  settings: BackupSettings,
  file: string,
  signal?: AbortSignal,
): Promise<BackupSummary> {
  checkDatabaseExists(settings);
  const database = await openUnmigrated(settings);
  try {
    return await database.snapshot((queries) =>
      writeSnapshot(queries, settings, (records) => writeBackup(file, records, signal)),
    );
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`Could not back up to ${file} (${errorMessage(error)}). No backup was written.`);
  } finally {
    await database.close();
  }
}
