import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packSamples, unpackSamples } from './packed-samples.ts';

const START = 1_800_000_000_000;

test('any readings come back exactly', () => {
  const decimal = fc
    .tuple(fc.maxSafeInteger(), fc.nat(12))
    .map(([digits, places]) => (digits % 1e15) / 10 ** places + 0);
  const small = fc.integer({ min: -99_999, max: 99_999 }).map((hundredths) => hundredths / 100);
  const any = fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((value) => value + 0);
  const bucket = (value) =>
    fc.uniqueArray(fc.tuple(fc.nat(59_999), value), { selector: ([offset]) => offset });
  fc.assert(
    fc.property(
      fc.oneof(
        bucket(small),
        bucket(decimal),
        bucket(any),
        bucket(any.map((value) => Math.fround(value) + 0)),
      ),
      (pairs) => {
        const readings = pairs
          .sort(([a], [b]) => a - b)
          .map(([offset, value]) => ({ time: START + offset, value }));
        expect(unpackSamples(packSamples(readings, START), START)).toEqual(readings);
      },
    ),
    { seed: 7, numRuns: 2000 },
  );
});

test('the stored bytes keep their meaning', () => {
  const readings = [
    { time: START + 10, value: 54.2 },
    { time: START + 1010, value: 54.1 },
    { time: START + 2010, value: 54.1 },
  ];
  const stored = Buffer.from('0114bc08bc0f010000', 'hex');
  expect(unpackSamples(stored, START)).toEqual(readings);
  expect(Buffer.from(packSamples(readings, START))).toEqual(stored);
});
