import { isAscii, isUtf8 } from 'node:buffer';
import { msg } from '@thrum/domain';
import { unreadable } from './cells.ts';

export interface Decoded {
  text: string;
  encoding: string;
}

const UNKNOWN_ENCODING = msg('server-imports:file.unknownEncoding');

function decodeAs(encoding: string, bytes: Buffer): Decoded | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node.js 20 reads Windows-1252 as Latin-1, which has no € and no curly quotes.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding };
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero halves of its delimiters and digits. */
function wideEncoding(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'UTF-16LE';
  if (mark === 'feff') return 'UTF-16BE';
  const start = bytes.subarray(0, 2048);
  const zerosAt = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even + odd < start.length / 20) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

/** Windows-1252's apostrophes, paired quotes and dashes, which are also first halves of kanji. */
const WESTERN_PUNCTUATION = /[A-Za-z]\x92[a-z]|\x93[ -~]{1,200}\x94|\x91[ -~]{1,200}\x92|\w[\x96\x97]\w/g;
/** First halves of kana and of the common kanji, or a word in half-width katakana. */
const JAPANESE = /[\x81-\x9f]|[\xa1-\xdf]{3}/;
/** Bytes that Windows-1252 lacks, a letter in UTF-8, or a word in another alphabet. */
const NOT_WESTERN = /[\x81\x8d\x8f\x90\x9d]|[\xc2\xc3][\x80-\xbf]|[\x80-\xff]{5}/;

/** Most Western text is valid Shift-JIS too, so validity alone cannot tell them apart. */
function decodeLegacy(bytes: Buffer): Decoded | undefined {
  const raw = bytes.toString('latin1');
  const japanese = JAPANESE.test(raw.replace(WESTERN_PUNCTUATION, ''))
    ? decodeAs('Shift-JIS', bytes)
    : undefined;
  return japanese ?? (NOT_WESTERN.test(raw) ? undefined : decodeAs('Windows-1252', bytes));
}

export function decodeText(bytes: Buffer): Decoded {
  const wide = wideEncoding(bytes);
  const decoded = wide ? decodeAs(wide, bytes) : (decodeAs('UTF-8', bytes) ?? decodeLegacy(bytes));
  if (!decoded || decoded.text.includes('\0')) throw unreadable(UNKNOWN_ENCODING);
  return decoded;
}

const SAMPLE_BYTES = 64 * 1024;

/** Of a file too large to decode at once: told from the lines at which it first leaves ASCII. */
export function encodingOf(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  if (wide ?? isUtf8(bytes)) return wide ?? 'UTF-8';
  let at = 0;
  while (isAscii(bytes.subarray(at, at + SAMPLE_BYTES))) at += SAMPLE_BYTES;
  const sample = bytes.subarray(at, at + 2 * SAMPLE_BYTES);
  const lines = sample.subarray(0, Math.max(sample.lastIndexOf('\n'), SAMPLE_BYTES));
  return (isUtf8(lines) ? undefined : decodeLegacy(lines))?.encoding ?? 'UTF-8';
}
