// Just enough of the ZIP format to bound what a workbook unpacks to, which the XLSX library does not do.
import { promisify } from 'node:util';
import { crc32, inflateRaw } from 'node:zlib';

const inflate = promisify(inflateRaw);

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50 };
const HEADER_BYTES = { file: 30, entry: 46, end: 22 };
const IN_ZIP64 = 0xffffffff;

interface Entry {
  name: string;
  isDeflated: boolean;
  checksum: number;
  packed: Buffer;
}

/** The packed size and the place of a file. ZIP64 moves those that it marks into a record of its own. */
function extentOf(header: Buffer, extras: Buffer): number[] {
  let at = 0;
  while (at < extras.length && extras.readUInt16LE(at) !== 1) at += 4 + extras.readUInt16LE(at + 2);
  at -= 4;
  return [24, 20, 42]
    .map((field) => header.readUInt32LE(field))
    .map((value) => (value === IN_ZIP64 ? Number(extras.readBigUInt64LE((at += 8))) : value))
    .slice(1);
}

function* entriesOf(zip: Buffer): Generator<Entry> {
  let at = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16);
  if (at === IN_ZIP64) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06') + 48));
  while (zip.readUInt32LE(at) === SIGNATURE.entry) {
    const header = zip.subarray(at);
    const nameEnd = HEADER_BYTES.entry + header.readUInt16LE(28);
    const extrasEnd = nameEnd + header.readUInt16LE(30);
    const [size = 0, place = 0] = extentOf(header, header.subarray(nameEnd, extrasEnd));
    const start = place + HEADER_BYTES.file + zip.readUInt16LE(place + 26) + zip.readUInt16LE(place + 28);
    yield {
      name: header.toString('utf8', HEADER_BYTES.entry, nameEnd),
      isDeflated: header.readUInt16LE(10) !== 0,
      checksum: header.readUInt32LE(16),
      packed: zip.subarray(start, start + size),
    };
    at += extrasEnd + header.readUInt16LE(32);
  }
}

/** The wanted files, or null once they exceed `maxBytes`. The sizes that an archive declares are not trusted. */
export async function unzip(
  zip: Buffer,
  wanted: RegExp,
  maxBytes: number,
): Promise<Map<string, Buffer> | null> {
  const files = new Map<string, Buffer>();
  let room = maxBytes;
  for (const { name, isDeflated, checksum, packed } of entriesOf(zip)) {
    if (!wanted.test(name)) continue;
    const bytes = isDeflated
      ? await inflate(packed, { maxOutputLength: room + 1, chunkSize: 256 * 1024 }).catch(
          (error: unknown) => {
            if (error instanceof RangeError) return null;
            throw error;
          },
        )
      : packed;
    // Entries may overlap, so each also costs what it took to read.
    if (!bytes || (room -= Math.max(bytes.length, packed.length, 4096)) < 0) return null;
    if (crc32(bytes) !== checksum) throw new Error(`${name} is damaged`);
    files.set(name, bytes);
  }
  return files;
}

/** An archive without compression. */
export function storeZip(files: Map<string, Buffer>): Buffer {
  const [stored, directory]: [Buffer[], Buffer[]] = [[], []];
  let place = 0;
  for (const [path, bytes] of files) {
    const name = Buffer.from(path);
    const [file, entry] = [Buffer.alloc(HEADER_BYTES.file), Buffer.alloc(HEADER_BYTES.entry)];
    file.writeUInt32LE(SIGNATURE.file);
    file.writeUInt32LE(crc32(bytes), 14);
    file.writeUInt32LE(bytes.length, 18);
    file.writeUInt32LE(bytes.length, 22);
    file.writeUInt16LE(name.length, 26);
    entry.writeUInt32LE(SIGNATURE.entry);
    file.copy(entry, 6, 4);
    entry.writeUInt32LE(place, 42);
    stored.push(file, name, bytes);
    directory.push(entry, name);
    place += file.length + name.length + bytes.length;
  }
  const [listing, end] = [Buffer.concat(directory), Buffer.alloc(HEADER_BYTES.end)];
  end.writeUInt32LE(SIGNATURE.end);
  end.writeUInt16LE(files.size, 8);
  end.writeUInt16LE(files.size, 10);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(place, 16);
  return Buffer.concat([...stored, listing, end]);
}
