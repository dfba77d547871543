import { describe, expect, it } from 'vitest';
import { readPayload } from './payload.ts';
import { expandInitially, listRows } from './tree-rows.ts';

const read = (payload, more = {}) => readPayload({ payload, encoding: 'text', cut: false, ...more })?.root;

describe('a payload', () => {
  it('is read in spite of a byte order mark, padding and bare non-numbers', () => {
    expect(read('\uFEFF{"a": -Inf, "nan": "NaN", "b": nan}\0\0')).toEqual({ a: null, nan: 'NaN', b: null });
    expect(read('47,5')).toBe('47,5');
  });

  it('has nothing to click if it is binary or broken', () => {
    expect(read('CMjU', { encoding: 'base64' })).toBeUndefined();
    expect(read('{"100":47.')).toBeUndefined();
  });

  it('keeps what is whole of a message that was cut, and no half of a number', () => {
    expect(read('{"r":[{"id":"A,]","t":12},{"id":"B","t":3', { cut: true })).toEqual({
      r: [{ id: 'A,]', t: 12 }, { id: 'B' }],
    });
    expect(read('[[1,2],[{"a', { cut: true })).toEqual([[1, 2]]);
  });

  it.each([
    ['deep', '['.repeat(50_000) + ']'.repeat(50_000)],
    ['long', JSON.stringify(Array(20_000).fill({ a: 1, b: [1, 2, 3] }))],
    [
      'wide',
      JSON.stringify(
        Object.fromEntries(Array.from({ length: 9000 }, (_, n) => [`k${n}`, { a: 1, b: 2, c: 3 }])),
      ),
    ],
  ])('starts as a short tree however %s it is', (_, payload) => {
    const root = read(payload);
    const { length } = listRows(root, expandInitially(root));
    expect(length).toBeGreaterThan(5);
    expect(length).toBeLessThan(150);
  });
});
