import { expect, test } from 'vitest';
import { codeProblem } from './codes.ts';

test.each(['P101-DE', 'YARD-1', 'Pump 1', '00:13:a2', 'ポンプ', '...', 'a_', '🙂'.repeat(64)])(
  '%s is a code',
  (code) => {
    expect(codeProblem(code)).toBeNull();
  },
);

test.each(['', 'a/b', 'a+', '#', '_x', '.', '..', 'a\0', 'a\tb', 'a\u0085', '\ud800', 'x'.repeat(65)])(
  '%j is refused with a reason',
  (code) => expect(codeProblem(code)).toHaveProperty('key'),
);
