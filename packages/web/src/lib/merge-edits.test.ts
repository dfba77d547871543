import { expect, test } from 'vitest';
import { mergeEdits } from './merge-edits.ts';

function merge(base, mine, theirs, isIndivisible) {
  const conflicts = [];
  const resolve = (conflict) => (conflicts.push(conflict), conflict.mine);
  return { merged: mergeEdits({ base, mine, theirs }, [], { resolve, isIndivisible }), conflicts };
}

test('a field that a form only turned into text is not a change', () => {
  const base = { speed: 1.5, pins: [4, 'A0'], current: null, name: 'Pump' };
  const theirs = { speed: 3, pins: [5], current: 2, name: 'Fan' };
  expect(merge(base, { speed: '1.50', pins: '4, A0', current: '', name: 'Pump ' }, theirs)).toEqual({
    merged: theirs,
    conflicts: [],
  });
});

test('zero, false and a code with leading zeros are changes', () => {
  const mine = { delay: '0', sound: false, code: '007' };
  const theirs = { delay: 5, sound: true, code: '8' };
  const { conflicts } = merge({ delay: null, sound: null, code: '7' }, mine, theirs);
  expect(conflicts.map(({ path }) => path.join())).toEqual(['delay', 'sound', 'code']);
});

test('the same change on both sides is no conflict', () => {
  expect(merge({ speed: 1 }, { speed: '2' }, { speed: 2 }).conflicts).toEqual([]);
});

test('named items are added, changed and removed one by one', () => {
  const [flow, level, ph] = ['flow', 'level', 'ph'].map((name) => ({ name, min: 0, max: 9 }));
  expect(merge([flow, level], [{ ...flow, min: 1 }], [{ ...flow, max: 8 }, level, ph])).toEqual({
    merged: [{ name: 'flow', min: 1, max: 8 }, ph],
    conflicts: [],
  });
});

test('removing what the other side changed is a conflict', () => {
  const theirs = { name: 'flow', max: 8 };
  expect(merge([{ name: 'flow', max: 9 }], [], [theirs]).conflicts).toEqual([
    { path: ['flow'], mine: undefined, theirs },
  ]);
});

test('an indivisible value is never put together from both sides', () => {
  const [mine, theirs] = [{ path: '$.id' }, { level: 3 }];
  expect(merge({ level: 2 }, mine, theirs, () => true).conflicts).toEqual([{ path: [], mine, theirs }]);
});
