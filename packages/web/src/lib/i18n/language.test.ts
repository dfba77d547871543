import { expect, it } from 'vitest';
import { en } from './en.ts';
import { id } from './id.ts';
import { ja } from './ja.ts';
import { firstLanguage } from './language.ts';

it("takes the stored language, else the browser's, else English", () => {
  expect(['0', '1', '2'].map((index) => firstLanguage(index, ['en-GB']))).toEqual(['id', 'en', 'ja']);
  expect(firstLanguage('7', ['de-DE', 'ja-JP', 'en'])).toBe('ja');
  expect(firstLanguage(null, ['de-DE'])).toBe('en');
});

const placeholders = (translation) =>
  Object.entries(translation).flatMap(([group, texts]) =>
    Object.entries(texts)
      .filter(([key]) => !key.endsWith('_one'))
      .map(([key, text]) => `${group}.${key} ${(text.match(/{{.+?}}/g) ?? []).sort()}`),
  );

it.each(Object.entries({ id, ja }))('%s has every text, with the same placeholders', (_, translation) => {
  expect(placeholders(translation).sort()).toEqual(placeholders(en).sort());
});
