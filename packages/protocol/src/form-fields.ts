// A form sends every field as text. These read such text, and take the same fields as JSON too.
import { z } from 'zod';
import { storable } from './common.ts';

const isBlank = (given: unknown): boolean =>
  given === null || (typeof given === 'string' && ['', 'null', 'undefined'].includes(given.trim()));

const asText = (given: unknown): unknown => (typeof given === 'number' ? String(given) : given);

/** Text that must be more than spaces. */
export const requiredText = (maxLength = 200): z.ZodType<string> =>
  z.preprocess(asText, storable(z.string().trim().min(1).max(maxLength)));

/** Text that stands at `fallback` when it is empty. */
export const textOr = (fallback: string, maxLength = 200): z.ZodType<string> =>
  z.preprocess(
    (given) => (isBlank(given) ? fallback : asText(given)),
    storable(z.string().trim().max(maxLength)),
  );

/** Coercion alone would read an empty field as 0. */
export const numberField = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((given) => {
    if (isBlank(given)) return null;
    return typeof given === 'string' && /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(given.trim())
      ? Number(given)
      : given;
  }, schema);

export const flagField = z.preprocess((given) => {
  const text = typeof given === 'string' || typeof given === 'number' ? String(given).toLowerCase() : null;
  if (text !== null && ['true', '1', 'on'].includes(text)) return true;
  return given === null || (text !== null && ['false', '0', 'off', ''].includes(text)) ? false : given;
}, z.boolean());

/** A list or an object, perhaps as JSON text. Other text is given to `plain`, and an empty field is `blank`. */
export const structuredField = <Schema extends z.ZodType>(
  schema: Schema,
  blank: unknown,
  plain: (text: string) => unknown = (text) => text,
): z.ZodType<z.output<Schema>> =>
  z.preprocess((given) => {
    if (isBlank(given)) return blank;
    if (typeof given === 'number') return plain(String(given));
    if (typeof given !== 'string') return given;
    if (!/^\s*[[{]/.test(given)) return plain(given);
    try {
      return JSON.parse(given) as unknown;
    } catch {
      return given;
    }
  }, schema);

export const commaList = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export const expectedSchema = structuredField(z.record(z.string(), z.unknown()), {}).describe(
  'Fields as they were last read. If any has another value now, nothing changes and the answer is a 409.',
);
