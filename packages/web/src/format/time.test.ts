import { expect, it } from 'vitest';
import { formatAge, formatTime, formatUtcOffset, fromLocalTime, zoneOffsetMs, zoneOrUtc } from './time.ts';

const TIME = Date.UTC(2026, 0, 31, 17, 5, 9, 500);

it('writes the day first and midnight as 00, in the given zone', () => {
  expect(formatTime(TIME, 'UTC')).toBe('31-01-2026 17:05');
  expect(formatTime(TIME, 'Asia/Jakarta')).toBe('01-02-2026 00:05');
});

it('knows offsets that are not whole hours', () => {
  expect(zoneOffsetMs(TIME, 'Asia/Kathmandu')).toBe(5.75 * 3_600_000);
});

it('keeps the name of a zone, and uses UTC for a missing or unknown one', () => {
  expect(['Asia/Kolkata', null, 'Mars/Olympus'].map(zoneOrUtc)).toEqual(['Asia/Kolkata', 'UTC', 'UTC']);
});

it('gives an age in its largest whole unit, and never in the future', () => {
  const ages = [-5000, 59_999, 60_000, 26 * 3_600_000].map((ms) => formatAge(ms, 'en', 'long'));
  expect(ages).toEqual(['now', '59 seconds ago', '1 minute ago', '1 day ago']);
});

it('gives no age for a time from before the clock stepped back', () => {
  expect(formatAge(-600_000, 'en', 'long')).toBe('–');
});

const instant = (localTime, ...rest) =>
  new Date(fromLocalTime(Date.parse(`${localTime}Z`), ...rest)).toISOString().slice(0, 16);

it('reads a time that happens once, twice or never', () => {
  expect(instant('2026-07-01T12:00', 'Europe/Berlin')).toBe('2026-07-01T10:00');
  expect(instant('2026-10-25T02:30', 'Europe/Berlin')).toBe('2026-10-25T00:30');
  expect(instant('2026-10-25T02:30', 'Europe/Berlin', 'last')).toBe('2026-10-25T01:30');
  expect(instant('2026-03-08T02:30', 'America/New_York')).toBe('2026-03-08T07:30');
});

it('names an offset', () => {
  const names = ['Asia/Kolkata', 'America/St_Johns', 'Europe/London'].map((zone) =>
    formatUtcOffset(Date.UTC(2026, 0), zone),
  );
  expect(names).toEqual(['UTC+05:30', 'UTC−03:30', 'UTC']);
});
