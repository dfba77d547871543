// With no spectrum there is no diagnosis: a hint only says where to look first.
import type { Direction } from './watch.ts';

export const HINTS = ['impacts', 'bearing', 'rotation', 'friction', 'heat', 'cold'] as const;

export type Hint = (typeof HINTS)[number];

export interface Symptom {
  warning: Direction | null;
  /** The level over its baseline. */
  ratio: number;
}

/** How much faster than RMS the peak must have grown to speak of impacts. */
const CREST_RISE = 1.15;

/** From one sensor's series. One that it lacks, or is still learning, is left out. */
export function hintOf({
  rms,
  peak,
  temperature,
}: Partial<Record<'rms' | 'peak' | 'temperature', Symptom | undefined>>): Hint | null {
  const shakes = rms?.warning === 'up';
  const crest = rms && peak ? peak.ratio / rms.ratio : null;
  const knocks = peak?.warning === 'up' && crest !== null && crest >= CREST_RISE;
  if (knocks) return shakes ? 'bearing' : 'impacts';
  if (temperature?.warning === 'up') return shakes ? 'friction' : 'heat';
  if (shakes && crest !== null) return 'rotation';
  return temperature?.warning === 'down' ? 'cold' : null;
}
