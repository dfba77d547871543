// A backup is one line of text, then a gzip stream of MessagePack records: a header, pages of rows, and an ending.
import { createReadStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip, type Gunzip } from 'node:zlib';
import { decodeMultiStream, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import { errorCode, errorMessage, newSecret, StartupError } from '../platform/index.ts';

const TITLE = 'Thrum backup ';
const FIRST_LINE = `${TITLE}1\n`;
/** Chunks are large, because the decoder copies what it has of an upload each time that a chunk arrives. */
const CHUNK_BYTES = 1024 * 1024;

const headerSchema = z.object({
  /** The format is the name of the last migration that the database had. */
  format: z.string(),
  created: z.number(),
  secretKey: z.string().nullable(),
});
const recordSchema = z.union([
  z.object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.custom<unknown[]>(Array.isArray)),
  }),
  z.object({ rowCount: z.number(), lastIds: z.record(z.string(), z.number()) }),
]);

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackupRecord = z.infer<typeof recordSchema>;

export function damaged(file: string, why: string): StartupError {
  return new StartupError(`${file} is damaged (${why}). Nothing was restored. Use another copy.`);
}

export function fromNewerThrum(file: string): StartupError {
  return new StartupError(`${file} was made by a newer Thrum. Restore it with that version or a later one.`);
}

async function readFirstLine(file: string): Promise<string> {
  return (await buffer(createReadStream(file, { end: FIRST_LINE.length - 1 }))).toString('latin1');
}

/** A mistyped file name must not replace the database itself, or a device. */
async function checkReplaceable(file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  if (!found || (found.isFile() && (found.size === 0 || (await readFirstLine(file)).startsWith(TITLE))))
    return;
  throw new StartupError(`${file} is already there, and is not a backup. Name another file.`);
}

async function* encodeEach(records: AsyncIterable<BackupHeader | BackupRecord>): AsyncGenerator<Uint8Array> {
  for await (const record of records) yield encode(record);
}

/** The file gets its name only once the whole backup is on the disk. */
export async function writeBackup(
  file: string,
  records: AsyncIterable<BackupHeader | BackupRecord>,
  signal?: AbortSignal,
): Promise<void> {
  await checkReplaceable(file);
  const partial = `${file}.${newSecret(4)}.partial`;
  const handle = await open(partial, 'wx', 0o600);
  try {
    await handle.writeFile(FIRST_LINE);
    await pipeline(
      encodeEach(records),
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }),
      async (chunks: AsyncIterable<Buffer>) => {
        for await (const chunk of chunks) await handle.writeFile(chunk);
      },
      { signal },
    );
    await handle.sync();
    await handle.close();
    await rename(partial, file);
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
  // Windows cannot open a folder, and needs no such step.
  const folder = await open(dirname(file)).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

function unpack(file: string): Gunzip {
  const packed = createReadStream(file, { start: FIRST_LINE.length, highWaterMark: CHUNK_BYTES });
  const unpacked = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure of either stream reaches the reader of `unpacked`.
  pipeline(packed, unpacked).catch(() => undefined);
  return unpacked;
}

/** The file is read to the end, where its checksum is, before anything in it is used. */
async function verifyFile(file: string): Promise<void> {
  const unreadable = (error: unknown): never => {
    throw new StartupError(`Cannot read ${file} (${errorMessage(error)}).`);
  };
  // The backup is read twice, which a pipe does not allow.
  if (!(await stat(file).catch(unreadable)).isFile()) unreadable('it is not a file');
  const start = await readFirstLine(file).catch(unreadable);
  if (start !== FIRST_LINE) {
    if (!start.startsWith(TITLE)) throw new StartupError(`${file} is not a file made by thrum backup.`);
    throw /^[1-9][\d\n]$/.test(start.slice(TITLE.length))
      ? fromNewerThrum(file)
      : damaged(file, 'its first line has been changed');
  }
  await finished(unpack(file).resume()).catch((error: unknown) => {
    if (!errorCode(error).startsWith('Z_')) unreadable(error);
    throw damaged(file, errorCode(error) === 'Z_BUF_ERROR' ? 'it is cut short' : errorMessage(error));
  });
}

export async function readBackup<Result>(
  file: string,
  use: (header: BackupHeader, next: () => Promise<BackupRecord>) => Promise<Result>,
): Promise<Result> {
  await verifyFile(file);
  const unpacked = unpack(file);
  const records = decodeMultiStream(unpacked);
  async function next<Wanted>(schema: z.ZodType<Wanted>): Promise<Wanted> {
    const record = await records.next().catch(() => null);
    const parsed = schema.safeParse(record?.value);
    if (!parsed.success) throw damaged(file, 'a record is missing or cannot be read');
    return parsed.data;
  }
  try {
    return await use(await next(headerSchema), () => next(recordSchema));
  } finally {
    unpacked.destroy();
  }
}
