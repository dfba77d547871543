import { expect, it } from 'vitest';
import { setSelection, useSelection } from './selection.ts';

const selected = () => Object.values(useSelection.getState());

it('keeps the lower levels on the way up, and clears them on the way to somewhere else', () => {
  setSelection(['plant', 'hall', 'pump', 'motor', 'P1', 'rms']);
  setSelection(['plant', 'hall']);
  expect(selected()).toEqual(['plant', 'hall', 'pump', 'motor', 'P1', 'rms']);
  setSelection(['plant', 'hall', 'fan']);
  expect(selected()).toEqual(['plant', 'hall', 'fan', null, null, null]);
});
