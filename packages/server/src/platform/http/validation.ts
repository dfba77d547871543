import { msg, type Translatable } from '@thrum/domain';
import { IANAZone } from 'luxon';
import type { z } from 'zod';
import { invalidField, invalidFields } from './api-error.ts';

type Issue = z.core.$ZodIssue;

const REQUIRED = msg('validation:field.required');
const INVALID = msg('validation:field.invalid');
const EXPECTED: Partial<Record<string, Translatable>> = {
  number: msg('validation:field.notANumber'),
  int: msg('validation:field.notAWholeNumber'),
  string: msg('validation:field.notText'),
  boolean: msg('validation:field.notABoolean'),
  array: msg('validation:field.notAList'),
  object: msg('validation:field.notAnObject'),
};

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Translatable {
  const n = String(minimum);
  if (origin === 'string' || origin === 'array') {
    return minimum === 1 ? REQUIRED : msg('validation:text.tooShort', { min: n });
  }
  return inclusive
    ? msg('validation:number.belowMin', { min: n })
    : msg('validation:number.notAboveMin', { min: n });
}

function tooBig({ origin, maximum }: z.core.$ZodIssueTooBig): Translatable {
  const n = String(maximum);
  if (origin === 'array') return msg('validation:field.tooManyItems', { max: n });
  return origin === 'string'
    ? msg('validation:text.tooLong', { max: n })
    : msg('validation:number.aboveMax', { max: n });
}

function describeIssue(issue: Issue): Translatable {
  if (issue.code === 'custom') return (issue.params?.text as Translatable | undefined) ?? INVALID;
  if (issue.input === undefined || issue.input === null || issue.input === '') return REQUIRED;
  if (issue.code === 'invalid_type') return EXPECTED[issue.expected] ?? INVALID;
  if (issue.code === 'too_small') return tooSmall(issue);
  if (issue.code === 'too_big') return tooBig(issue);
  if (issue.code !== 'invalid_value') return INVALID;
  const choices = issue.values.map(String).join(', ');
  return msg('validation:field.notAChoice', { choices });
}

/** Returns the parsed input, or fails with a 400 that names each field at fault in plain words. */
export function validate<Output>(schema: z.ZodType<Output>, input: unknown, whole = 'body'): Output {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 100)
    .map((issue) => [issue.path.join('.') || whole, describeIssue(issue)] as const);
  throw invalidFields(Object.fromEntries(problems));
}

/** Fails with a 400 that names the field. */
export function checkTimeZone(field: string, zone: string | undefined): void {
  if (zone !== undefined && !IANAZone.isValidZone(zone))
    throw invalidField(field, msg('validation:field.notATimeZone'));
}
