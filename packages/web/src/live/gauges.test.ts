import { DEFAULT_THRESHOLDS, gaugesOf } from '@thrum/domain';
import { expect, it } from 'vitest';
import { formatReading } from './gauges.ts';

it('gives a value more digits only where it would look equal to a limit that it is over', () => {
  const [temperature] = gaugesOf({ type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS });
  const shown = [54.23, 75.02, 85, 85.001, 97].map((value) => formatReading(value, temperature, 'en'));
  expect(shown).toEqual(['54.2', '75.02', '85.0', '85.001', '97.0']);
});
