import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextWriter } from './text-writer.ts';

test('the text equals the joined pieces, in any script and at any length', () => {
  const writer = new TextWriter();
  const piece = fc.oneof(fc.string(), fc.string({ unit: 'grapheme', maxLength: 3000, size: 'max' }));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      for (const one of pieces) writer.add(one);
      expect(writer.take()).toBe(pieces.join(''));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a number reads back as itself, and a usual one is spelt as in JSON', () => {
  const writer = new TextWriter();
  const textOf = (number) => writer.addNumber(number).take();
  const options = { seed: 1, numRuns: 20_000 };
  const thousandths = fc.maxSafeInteger().map((count) => count / 1000);
  fc.assert(
    fc.property(fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), thousandths), (number) => {
      expect(JSON.parse(textOf(number))).toBe(number + 0);
    }),
    options,
  );
  for (const number of [
    0,
    0.001,
    0.1 + 0.2,
    2.1,
    54.25,
    -3.5,
    100,
    1000,
    1000.01,
    999.9999,
    1_798_000_000_007,
  ])
    expect(textOf(number)).toBe(JSON.stringify(number));
});
