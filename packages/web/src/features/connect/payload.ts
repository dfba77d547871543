import type { RawMessage } from '@thrum/protocol';
import type { Json } from './json-locations.ts';

export interface Payload {
  root: Json;
  /** This is the text to decode. For a truncated message it holds only the complete items. */
  text: string;
}

const MAX_BARE_VALUE_LENGTH = 100;
const TOKENS = /"(?:[^"\\]|\\.)*"?|[{}[\],]/g;
const NON_NUMBERS = /("(?:[^"\\]|\\.)*"?)|[+-]?\b(?:nan|inf(?:inity)?)\b/gi;

/** Ends truncated JSON after its last complete item, so that a large batch can be mapped from its first rows. */
function closeTruncatedJson(text: string): string {
  const closers: string[] = [];
  let [end, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    else if (token === '}' || token === ']') closers.pop();
    if (token === ',' || token === '}' || token === ']')
      [end, depth] = [token === ',' ? index : index + 1, closers.length];
  }
  return text.slice(0, end) + closers.slice(0, depth).reverse().join('');
}

/**
 * Returns null for binary data and broken JSON, which have no fields to click. The parser accepts what the
 * server accepts.
 */
export function readPayload({
  payload,
  encoding,
  cut,
}: Pick<RawMessage, 'payload' | 'encoding' | 'cut'>): Payload | null {
  if (encoding !== 'text') return null;
  const sent = payload.replaceAll('\0', '').trim();
  const text = cut ? closeTruncatedJson(sent) : sent;
  try {
    const json = text.replace(NON_NUMBERS, (_, quoted: string | undefined) => quoted ?? 'null');
    return { root: JSON.parse(json) as Json, text };
  } catch {
    return /^[^{[]/.test(text) && text.length <= MAX_BARE_VALUE_LENGTH ? { root: text, text } : null;
  }
}
