// A form sends every field as text. These schemas read such text, and also accept the same fields as JSON values.
import { z } from 'zod';
import { storable } from './common.ts';

const isBlank = (given: unknown): boolean =>
  given === null || (typeof given === 'string' && ['', 'null', 'undefined'].includes(given.trim()));

const asText = (given: unknown): unknown => (typeof given === 'number' ? String(given) : given);

export const requiredText = (maxLength = 200): z.ZodType<string> =>
  z.preprocess(asText, storable(z.string().trim().min(1).max(maxLength)));

/** Accepts text, and uses `fallback` if the field is empty. */
export const textOr = (fallback: string, maxLength = 200): z.ZodType<string> =>
  z.preprocess(
    (given) => (isBlank(given) ? fallback : asText(given)),
    storable(z.string().trim().max(maxLength)),
  );

/** Accepts a number or its text. Zod's own coercion is not used, because it would read an empty field as 0. */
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

/**
 * Accepts a list or an object, also as JSON text. `plain` parses any other text, and an empty field becomes `blank`.
 */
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
