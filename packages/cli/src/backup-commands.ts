import { backUp, readConfig, restore } from '@thrum/server';
import { Command } from 'commander';
import { printLines, waitForStopSignal } from './terminal.ts';

async function backUpTo(file: string): Promise<void> {
  const stopping = new AbortController();
  void waitForStopSignal().then(() => stopping.abort());
  const { rowCount, unreadableSecrets } = await backUp(readConfig(process.env), file, stopping.signal);
  printLines([`Wrote ${rowCount} rows to ${file}. It opens every stored secret, so keep it safe.`]);
  if (unreadableSecrets > 0)
    console.error(
      `thrum: The backup lacks the key to ${unreadableSecrets} of its secrets. Set THRUM_DATA_DIR or THRUM_SECRET_KEY as for the server, and back up again.`,
    );
}

async function restoreFrom(file: string): Promise<void> {
  const created = await restore(readConfig(process.env), file);
  printLines([`Restored the backup of ${new Date(created).toISOString()}. Thrum can now be started.`]);
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('write everything stored to one file; Thrum may be running')
    .argument('<file>', 'the file to write')
    .action(backUpTo);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty SQLite or PostgreSQL database from a backup')
    .argument('<file>', 'a file made by thrum backup')
    .action(restoreFrom);
}
