import type { FrameSample } from '@thrum/protocol';
import type { LiveValue } from './live-store.ts';

/**
 * One sample for each sensor and time. Where its parameters stay fresh for different spans, the shortest
 * stands for the sample, so a client that looks no further never shows a stale value as live.
 */
export function toSamples(values: Iterable<LiveValue>): FrameSample[] {
  const samples = new Map<string, FrameSample>();
  let last: FrameSample | undefined;
  for (const { sensorId, code, parameter, time, value, freshUntil, renewed } of values) {
    // A message's values come in a row, which saves most lookups.
    const isLast = last?.sensor === code && last.time === time && last.renewed === renewed;
    const key = isLast ? '' : `${sensorId} ${time}${renewed ? '+' : ''}`;
    let sample = isLast ? last : samples.get(key);
    if (!sample) {
      sample = { sensor: code, time, fresh_until: freshUntil, values: {} };
      if (renewed) sample.renewed = true;
      samples.set(key, sample);
    }
    if (freshUntil > sample.fresh_until) {
      (sample.fresh_longer ??= {})[parameter] = freshUntil;
    } else if (freshUntil < sample.fresh_until) {
      sample.fresh_longer ??= {};
      for (const earlier in sample.values) sample.fresh_longer[earlier] ??= sample.fresh_until;
      sample.fresh_until = freshUntil;
    }
    sample.values[parameter] = value;
    last = sample;
  }
  return [...samples.values()];
}
