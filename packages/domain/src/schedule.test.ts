import { expect, test } from 'vitest';
import { isScheduled, WEEKDAYS } from './schedule.ts';

const at = (entries, day, clock) => {
  const [hour, minute] = clock.split(':').map(Number);
  return isScheduled(entries, { weekday: WEEKDAYS.indexOf(day) + 1, hour, minute });
};

test('a range holds its start and not its end, on its own day', () => {
  const days = [{ day: 'Tuesday', time: '08:00 - 17:30' }];
  expect(['07:59', '08:00', '17:29', '17:30'].map((clock) => at(days, 'Tuesday', clock))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(at(days, 'Wednesday', '09:00')).toBe(false);
});

test("Sunday's night runs into Monday, and not into Sunday's own morning", () => {
  const night = [{ day: 'Sunday', time: '22:00 - 06:00' }];
  expect([
    at(night, 'Sunday', '23:00'),
    at(night, 'Monday', '05:59'),
    at(night, 'Monday', '06:00'),
    at(night, 'Sunday', '05:00'),
  ]).toEqual([true, true, false, false]);
});

test.each(['00:00 - 24:00', '00:00 - 00:00'])('%s is the whole day', (time) => {
  expect([
    at([{ day: 'Friday', time }], 'Friday', '23:59'),
    at([{ day: 'Friday', time }], 'Saturday', '00:00'),
  ]).toEqual([true, false]);
});
