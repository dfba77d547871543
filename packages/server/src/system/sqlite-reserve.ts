// A file beside the SQLite database holds room that readings may not use. It is given up when the disk is full, so
// that people can still sign in and retention can still work.
import { randomBytes } from 'node:crypto';
import { appendFile, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { databaseSize, freeBytesIn, isDiskFull, sqliteFileIn, type Database } from '../platform/index.ts';

const MEGABYTE = 1024 * 1024;
const RESERVE_BYTES = 16 * MEGABYTE;
/** The write-ahead log is reused once it has reached this size, so up to this size it counts as part of the reserve. */
const LOG_BYTES = 4 * MEGABYTE;
/** Readings stop and resume when this much is left beside the reserve. */
const SPARE_BYTES = { stop: MEGABYTE, resume: 2 * MEGABYTE };

const reserveIn = (dataDir: string): string => join(dataDir, 'reserve');

async function sizeOf(file: string): Promise<number> {
  return (await stat(file).catch(() => null))?.size ?? 0;
}

async function resize(file: string, from: number, to: number): Promise<void> {
  if (to < from) return truncate(file, to);
  // A file system that compresses would keep no room for zeros.
  const block = randomBytes(Math.min(MEGABYTE, to - from));
  try {
    for (let size = from; size < to; size += block.length)
      await appendFile(file, block.subarray(0, to - size), { mode: 0o600 });
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
}

/** SQLite cannot be opened without a little room, and the disk may have filled while Thrum was stopped. */
export async function makeRoomToOpen(dataDir: string): Promise<void> {
  const reserved = await sizeOf(reserveIn(dataDir));
  if (reserved > 0 && (await freeBytesIn(dataDir)) < LOG_BYTES)
    await truncate(reserveIn(dataDir), Math.max(0, reserved - LOG_BYTES));
}

export class SqliteReserve {
  #isFull = false;

  constructor(
    private readonly database: Database,
    private readonly dataDir: string,
  ) {}

  /** Grows or shrinks the reserve as the disk allows, and returns whether readings must wait. */
  async check(): Promise<boolean> {
    const { database, dataDir } = this;
    const [reserve, file] = [reserveIn(dataDir), sqliteFileIn(dataDir)];
    const [free, reserved] = [await freeBytesIn(dataDir), await sizeOf(reserve)];
    const wanted = RESERVE_BYTES - Math.min(LOG_BYTES, await sizeOf(`${file}-wal`));
    const { total, reusable } = await databaseSize(database.read, 'sqlite');
    // These pages are only in the log so far, and the next checkpoint adds them to the file.
    const pendingBytes = Math.max(0, total - (await sizeOf(file)));

    const available = free + reserved - pendingBytes;
    const target = Math.max(0, Math.min(wanted, available - LOG_BYTES));
    if (target !== reserved) await resize(reserve, reserved, target);
    // SQLite never shrinks its file, so the room that retention frees is found inside it.
    const spare = available + reusable - wanted;
    this.#isFull = spare < (this.#isFull ? SPARE_BYTES.resume : SPARE_BYTES.stop);
    // After a checkpoint the log is written from its start, which takes no room that another program could take first.
    if (target < wanted)
      await sql`pragma wal_checkpoint(passive)`.execute(database.write).catch(() => undefined);
    return this.#isFull;
  }
}
