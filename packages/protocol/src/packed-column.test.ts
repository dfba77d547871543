import { expect, test } from 'vitest';
import { packColumn, unpackColumn } from './packed-column.ts';

const many = (cellOf) => Array.from({ length: 500 }, (_, n) => cellOf(n));
const sent = (cells) => Buffer.from(JSON.stringify(packColumn(cells))).toString();

test.for([
  ['nothing', []],
  ['ids with gaps and nulls', many((n) => (n % 7 === 0 ? null : 1 + 3 * n))],
  ['numbers that start at zero', many((n) => n)],
  ['ratings', many((n) => [0, -1.5, null, 1e21, n / 3][n % 5])],
  ['times', many((n) => 1_767_225_600_000 - n * 977)],
  ['names that repeat or begin alike', many((n) => ['', null, `Pump ${n}`, `Pump ${n} DE`, 'Fan'][n % 5])],
  [
    'long texts, and texts that part inside a character',
    ['x'.repeat(99), `${'x'.repeat(99)}y`, '😀', '😁', '"\\'],
  ],
])('%s come back as they were', ([, cells]) => {
  expect(unpackColumn(JSON.parse(sent(cells)))).toEqual(cells);
});

test('ids that count up, and a default, take no room for each row', () => {
  expect(sent(many((n) => 1000 + n)).length).toBeLessThan(40);
  expect(sent(many(() => 'SPI')).length).toBeLessThan(50);
});
