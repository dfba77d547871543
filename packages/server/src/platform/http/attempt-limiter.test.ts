import { expect, test } from 'vitest';
import { AttemptLimiter } from './attempt-limiter.ts';

function limiter() {
  const clock = { now: 0 };
  const limits = new AttemptLimiter(() => clock.now);
  const attempt = (address, name, right) => limits.attempt(address, name, async () => (right ? 'in' : null));
  const fail = (count, nameOf = () => 'admin') =>
    Promise.all(Array.from({ length: count }, (_, n) => attempt('a', nameOf(n), false)));
  return { clock, attempt, fail };
}

test('of a burst of guesses only ten are checked, and then even the right password waits five minutes', async () => {
  const { clock, attempt, fail } = limiter();
  expect((await fail(100)).filter((outcome) => 'result' in outcome)).toHaveLength(10);
  clock.now = 299_000;
  expect(await attempt('a', 'admin', true)).toEqual({ retryAfterMs: 1000 });
  clock.now = 300_000;
  expect(await attempt('a', 'admin', true)).toEqual({ result: 'in' });
});

test('guesses lock out neither that user elsewhere nor another user here', async () => {
  const { attempt, fail } = limiter();
  await fail(10);
  expect([await attempt('b', 'admin', true), await attempt('a', 'other', true)]).toEqual([
    { result: 'in' },
    { result: 'in' },
  ]);
});

test('an address that tries many names is stopped too', async () => {
  const { attempt, fail } = limiter();
  await fail(50, (n) => `user${n}`);
  expect(await attempt('a', 'admin', true)).toHaveProperty('retryAfterMs');
});

test("signing in forgets that name's failures", async () => {
  const { attempt, fail } = limiter();
  await fail(9);
  await attempt('a', 'admin', true);
  expect((await fail(9)).at(-1)).toEqual({ result: null });
});
