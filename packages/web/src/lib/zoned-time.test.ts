import { expect, it } from 'vitest';
import { instantOf, offsetName } from './zoned-time.ts';

const instant = (wallTime, ...rest) =>
  new Date(instantOf(Date.parse(`${wallTime}Z`), ...rest)).toISOString().slice(0, 16);

it('reads a time that happens once, twice or never', () => {
  expect(instant('2026-07-01T12:00', 'Europe/Berlin')).toBe('2026-07-01T10:00');
  expect(instant('2026-10-25T02:30', 'Europe/Berlin')).toBe('2026-10-25T00:30');
  expect(instant('2026-10-25T02:30', 'Europe/Berlin', 'last')).toBe('2026-10-25T01:30');
  expect(instant('2026-03-08T02:30', 'America/New_York')).toBe('2026-03-08T07:30');
});

it('names an offset', () => {
  const names = ['Asia/Kolkata', 'America/St_Johns', 'Europe/London'].map((zone) =>
    offsetName(Date.UTC(2026, 0), zone),
  );
  expect(names).toEqual(['UTC+05:30', 'UTC−03:30', 'UTC']);
});
