// How bad an alarm has been, and how to write that down.
import type { AlarmKind } from './alarm-life.ts';

/** The reading that raised an alarm, and the limit or baseline that it was held against. */
export interface Breach {
  value: number;
  bound: number;
}

export const isBelowBound = ({ value, bound }: Breach): boolean => value < bound;

/** The lower of two values for an alarm that is below its bound, and otherwise the higher. */
export function worseOf(breach: Breach, one: number, other: number): number {
  return isBelowBound(breach) ? Math.min(one, other) : Math.max(one, other);
}

/** Any reading can be the worst, except for an early warning of a fall: a machine that has stopped reads low too. */
export function countsEveryReading(kind: AlarmKind, breach: Breach): boolean {
  return kind !== 'early-warning' || !isBelowBound(breach);
}

const FEWEST_DIGITS = 4;
const MOST_DIGITS = 17;

/** The usual format, or one with more digits if the usual one would make a value look the same as the bound. */
export function formatApart(
  values: readonly number[],
  bound: number,
  usual: (value: number) => string,
  language: string,
): (value: number) => string {
  let format = usual;
  const looksLikeBound = (value: number): boolean => value !== bound && format(value) === format(bound);
  for (let digits = FEWEST_DIGITS; digits <= MOST_DIGITS && values.some(looksLikeBound); digits++)
    format = (value) =>
      value.toLocaleString(language, { maximumSignificantDigits: digits, useGrouping: false });
  return format;
}
