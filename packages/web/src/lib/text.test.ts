import { expect, it } from 'vitest';
import { truncate } from './text.ts';

it('cuts after 50 characters, and never inside one', () => {
  expect(truncate('𠮷'.repeat(50))).toBe('𠮷'.repeat(50));
  expect(truncate(`a${'𠮷'.repeat(50)}`)).toBe(`a${'𠮷'.repeat(49)}...`);
});
