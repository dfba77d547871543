// A large answer is serialised once, in short turns, and then sent to every caller.
import type { FastifyReply } from 'fastify';
import { mapInTurns } from '../turns.ts';

const PART_LENGTH = 64 * 1024;

/** A function in the value leaves a gap, which it fills for each answer. */
type Gap<Facts> = (facts: Facts) => unknown;

export type PreparedJson<Facts = void> = (Buffer | Gap<Facts>)[];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A value that holds no gap and no list of objects is taken to be small. */
function isSmall(value: unknown): boolean {
  if (typeof value === 'function') return false;
  if (Array.isArray(value)) return !isObject(value[0]);
  return !isObject(value) || Object.values(value).every(isSmall);
}

function* piecesOf<Facts>(value: unknown): Generator<string | Gap<Facts>> {
  if (typeof value === 'function') yield value as Gap<Facts>;
  else if (isSmall(value)) yield JSON.stringify(value);
  else {
    const isList = Array.isArray(value);
    let mark = isList ? '[' : '{';
    for (const [key, member] of isList ? value.entries() : Object.entries(value as object)) {
      if (member === undefined) continue;
      yield isList ? mark : `${mark}${JSON.stringify(key)}:`;
      yield* piecesOf<Facts>(member);
      mark = ',';
    }
    yield isList ? ']' : '}';
  }
}

export async function prepareJson<Facts = void>(value: unknown): Promise<PreparedJson<Facts>> {
  const parts: PreparedJson<Facts> = [];
  let text = '';
  await mapInTurns(piecesOf<Facts>(value), (piece) => {
    if (typeof piece === 'string' && (text += piece).length < PART_LENGTH) return;
    parts.push(Buffer.from(text));
    if (typeof piece === 'function') parts.push(piece);
    text = '';
  });
  return [...parts, Buffer.from(text)];
}

export const fillJson = <Facts>(json: PreparedJson<Facts>, facts: Facts): Promise<Buffer[]> =>
  mapInTurns(json, (part) => (typeof part === 'function' ? Buffer.from(JSON.stringify(part(facts))) : part));

/** The route's response schema then only documents the answer, and neither checks nor trims it. */
export function sendJson(reply: FastifyReply, parts: readonly Buffer[]): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(Buffer.concat(parts));
}
