import { expect, it } from 'vitest';
import { firstLanguage } from './language.ts';

it("takes the stored language, else the browser's, else English", () => {
  expect(['0', '1', '2'].map((index) => firstLanguage(index, ['en-GB']))).toEqual(['id', 'en', 'ja']);
  expect(firstLanguage('7', ['de-DE', 'ja-JP', 'en'])).toBe('ja');
  expect(firstLanguage(null, ['de-DE'])).toBe('en');
});
