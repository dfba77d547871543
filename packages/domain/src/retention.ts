/** What is kept of history, finest first. */
export const TIERS = ['raw', 'minute', 'hour'] as const;
export type Tier = (typeof TIERS)[number];

/** For how many days each tier is kept; null is for ever. */
export type Retention = Record<`${Tier}_days`, number | null>;

/** Minutes last over a year, so that a season can be held against the same one a year before. */
export const DEFAULT_RETENTION: Retention = { raw_days: 30, minute_days: 400, hour_days: null };

export const MAX_RETENTION_DAYS = 36_500;

export interface DiskUse {
  used_bytes: number;
  tiers: Record<Tier, { bytes_per_day: number; held_days: number }>;
}

export function daysKept(retention: Retention, tier: Tier): number {
  return retention[`${tier}_days`] ?? Infinity;
}

/** At today's rate, each tier grows until it is as old as it may be, and one that is older shrinks. */
export function forecastBytes(
  { used_bytes, tiers }: DiskUse,
  retention: Retention,
  daysAhead: number,
): number {
  const gains = TIERS.map((tier) => {
    const { bytes_per_day, held_days } = tiers[tier];
    return bytes_per_day * Math.min(daysAhead, daysKept(retention, tier) - held_days);
  });
  return Math.max(
    0,
    gains.reduce((total, gain) => total + gain, used_bytes),
  );
}

/** Null if the room lasts beyond `horizonDays`. */
export function daysUntilFull(
  use: DiskUse,
  retention: Retention,
  freeBytes: number,
  horizonDays: number,
): number | null {
  for (let day = 1; day <= horizonDays; day++)
    if (forecastBytes(use, retention, day) > use.used_bytes + freeBytes) return day;
  return null;
}
