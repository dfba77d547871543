import { evaluateSensor, type LatestReadings } from '@thrum/domain';
import type { FrameSample } from '@thrum/protocol';

/** Each parameter keeps its own newest reading, unless the server says that an older one replaces it. */
export function withSample(readings: LatestReadings, sample: FrameSample): LatestReadings {
  const merged = new Map(readings);
  for (const [parameter, value] of Object.entries(sample.values)) {
    if (sample.time >= (merged.get(parameter)?.time ?? -Infinity) || sample.replaces?.includes(parameter)) {
      const freshUntil = sample.fresh_longer?.[parameter] ?? sample.fresh_until;
      const learning = sample.learning?.includes(parameter) ?? false;
      merged.set(parameter, { value, time: sample.time, freshUntil, learning });
    }
  }
  return merged;
}

export const NO_READINGS = evaluateSensor({ readings: new Map() }, 0);
