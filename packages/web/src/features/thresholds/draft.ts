import { isAscending, type Limits, type Metric } from '@thrum/domain';

/** As typed, since a field may be empty or half a number on the way. */
export type Draft = Record<keyof Limits, string | number>;

/** The metrics that were touched. Null makes one inherit. */
export type Changes = Partial<Record<Metric, Draft | null>>;

export const limitsIn = ({ maxGood, maxSat, maxUnsat }: Draft): Limits => ({
  maxGood: Number(maxGood),
  maxSat: Number(maxSat),
  maxUnsat: Number(maxUnsat),
});

export const isWhole = (draft: Draft): boolean => !Object.values(draft).includes('');

export const isValid = (draft: Draft): boolean => isWhole(draft) && isAscending(limitsIn(draft));
