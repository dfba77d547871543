import { isAscending, isVibration, type Limits, type Metric, METRICS } from '@thrum/domain';
import { mergeEdits, type Versions } from '../../lib/merge-edits.ts';

/** A draft holds the limits as they are typed, so a field may be empty or hold half a number. */
export type Draft = Record<keyof Limits, string | number>;

/** Only the metrics that were edited are listed. Null makes a metric inherit its limits. */
export type Changes = Partial<Record<Metric, Draft | null>>;

export const parseLimits = ({ maxGood, maxSat, maxUnsat }: Draft): Limits => ({
  maxGood: Number(maxGood),
  maxSat: Number(maxSat),
  maxUnsat: Number(maxUnsat),
});

const isComplete = (draft: Draft): boolean => !Object.values(draft).includes('');

/** Returns the translation key of the problem with the limits typed so far, if there is one. */
export function findProblem(metric: Metric, draft: Draft): 'negativeVibration' | 'mustAscend' | null {
  if (isVibration(metric) && Object.values(draft).some((limit) => Number(limit) < 0))
    return 'negativeVibration';
  return isComplete(draft) && !isAscending(parseLimits(draft)) ? 'mustAscend' : null;
}

export const areValid = (changes: Changes): boolean =>
  METRICS.every((metric) => {
    const draft = changes[metric];
    return !draft || (isComplete(draft) && !findProblem(metric, draft));
  });

/** Checks whether two people's changes to one metric's limits would no longer ascend if both were kept. */
export const clashWhenMerged = (versions: Versions): boolean =>
  (['mine', 'theirs'] as const).some((side) => {
    const merged = mergeEdits(versions, [], { resolve: (conflict) => conflict[side] }) as Draft | null;
    return merged !== null && !isAscending(parseLimits(merged));
  });
