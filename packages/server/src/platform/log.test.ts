import { expect, test } from 'vitest';
import { createLog } from './log.ts';

test('an error is logged without the fields that its library attached, and a URL without its credentials', () => {
  const lines = [];
  const error = Object.assign(new Error('Cannot reach redis://thrum:hunter2@cache:6379'), {
    code: 'ECONNRESET',
    command: { name: 'auth', args: ['hunter2'] },
    detail: 'Failing row contains (hunter2)',
  });
  createLog('info', { write: (line) => lines.push(line) }).warn(
    { err: error },
    'Lost mqtt://a:hunter2@broker',
  );
  expect(lines.join()).not.toContain('hunter2');
  expect(JSON.parse(lines[0])).toMatchObject({
    msg: 'Lost mqtt://broker',
    err: {
      message: 'Cannot reach redis://cache:6379',
      code: 'ECONNRESET',
      stack: expect.stringContaining('log.test'),
    },
  });
});
