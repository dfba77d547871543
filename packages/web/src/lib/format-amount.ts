import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';

type Scale = readonly [[unit: string, size: number], ...[unit: string, size: number][]];

export const BYTES: Scale = [
  ['kilobyte', 1e3],
  ['megabyte', 1e6],
  ['gigabyte', 1e9],
  ['terabyte', 1e12],
];
export const DURATION: Scale = [
  ['second', 1000],
  ['minute', MINUTE_MS],
  ['hour', HOUR_MS],
  ['day', DAY_MS],
];

/** In the largest unit of the scale that the amount fills. */
export function formatAmount(amount: number, scale: Scale, language: string): string {
  const [unit, size] = scale.findLast((step) => amount >= step[1]) ?? scale[0];
  return (amount / size).toLocaleString(language, { style: 'unit', unit, maximumSignificantDigits: 3 });
}
