// Statistical detectors such as jschardet need prose. A table is nearly all ASCII, and they take its few Japanese
// names for Windows-1252. So the four supported encodings are told apart by their byte patterns.
import { isAscii, isUtf8 } from 'node:buffer';
import { msg } from '@thrum/domain';
import { unreadableFile } from './cells.ts';

const SAMPLE_BYTES = 64 * 1024;
/** Windows-1252's apostrophes, paired quotes and dashes are also the first bytes of kanji. */
const WESTERN_PUNCTUATION = /[A-Za-z]\x92[a-z]|\x93[ -~]{1,200}\x94|\x91[ -~]{1,200}\x92|\w[\x96\x97]\w/g;
/** Matches the first byte of a kana or a common kanji, or a word in half-width katakana. */
const JAPANESE = /[\x81-\x9f]|[\xa1-\xdf]{3}/;
/** Matches a byte that Windows-1252 lacks, a letter in UTF-8, or a word in another alphabet. */
const NOT_WESTERN = /[\x81\x8d\x8f\x90\x9d]|[\xc2\xc3][\x80-\xbf]|[\x80-\xff]{5}/;

function tryDecode(bytes: Buffer, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node.js 20 reads Windows-1252 as Latin-1, which has no € and no curly quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 is recognised by the zero bytes of its delimiters and digits. */
function detectUtf16(bytes: Buffer): string | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'UTF-16LE';
  if (mark === 'feff') return 'UTF-16BE';
  const start = bytes.subarray(0, 2048);
  const countZeros = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [countZeros(0), countZeros(1)];
  if (even + odd < start.length / 20) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

/**
 * Returns UTF-8 if no supported encoding fits. A legacy encoding is detected from the first lines that are not
 * ASCII, so that a large file is never scanned whole by a regular expression.
 */
export function detectEncoding(bytes: Buffer, sampleBytes = SAMPLE_BYTES): string {
  const utf16 = detectUtf16(bytes);
  if (utf16 ?? isUtf8(bytes)) return utf16 ?? 'UTF-8';
  let at = 0;
  while (isAscii(bytes.subarray(at, at + sampleBytes))) at += sampleBytes;
  const window = bytes.subarray(at, at + 2 * sampleBytes);
  const sample = window.subarray(0, Math.max(window.lastIndexOf('\n'), sampleBytes));
  if (isUtf8(sample)) return 'UTF-8';
  // Most Western text is valid Shift-JIS too, so validity alone cannot tell the two apart.
  const raw = sample.toString('latin1');
  if (JAPANESE.test(raw.replace(WESTERN_PUNCTUATION, '')) && tryDecode(sample, 'Shift-JIS'))
    return 'Shift-JIS';
  return NOT_WESTERN.test(raw) ? 'UTF-8' : 'Windows-1252';
}

/** Decodes a whole file, and refuses it if any byte does not fit the detected encoding. */
export function decodeText(bytes: Buffer): { text: string; encoding: string } {
  const encoding = detectEncoding(bytes, bytes.length);
  const text = tryDecode(bytes, encoding);
  if (text === undefined || text.includes('\0'))
    throw unreadableFile(msg('server-imports:file.unknownEncoding'));
  return { text, encoding };
}
