import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { backtestCommand } from './backtest-command.ts';

const START = Date.UTC(2026, 0, 5);
const folder = mkdtempSync(join(tmpdir(), 'thrum-backtest-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function backtestText(text, ...flags) {
  const file = join(folder, 'readings.csv');
  writeFileSync(file, text);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await backtestCommand().parseAsync([file, ...flags], { from: 'user' });
  return log.mock.lastCall[0];
}

function backtest(headings, days, cellsOn, ...flags) {
  const rows = Array.from({ length: days * 144 }, (_, at) => {
    const time = new Date(START + at * 10 * MINUTE_MS).toISOString().slice(0, 16);
    return [time, ...cellsOn(at / 144)].join();
  });
  return backtestText([`time,${headings}`, ...rows].join('\n'), ...flags);
}

describe('thrum backtest', () => {
  const stepped = (day) => [day < 3 ? 0.08 : 0.096, day >= 2 && day < 3 ? 50 : 90];

  it('evaluates each column on its own, and prints the warnings as JSON', async () => {
    const { warnings } = JSON.parse(
      await backtest('b1,value', 4, stepped, '--json', '--time-zone', 'Asia/Tokyo'),
    );
    expect(warnings).toMatchObject([
      { column: 'value', direction: 'down', cleared: expect.any(Number) },
      {
        column: 'b1',
        direction: 'up',
        cleared: null,
        raised: START + 3 * DAY_MS + 40 * MINUTE_MS - 9 * HOUR_MS,
      },
    ]);
  });

  it('reports in words, and says when a file is too short to learn from', async () => {
    expect(await backtest('b1,value', 4, stepped)).toContain(
      '2026-01-08 00:40  up    0.096 against a baseline of 0.08; not cleared',
    );
    expect(await backtest('b1,value', 0.5, stepped)).toContain('b1: still learning');
  });

  it("leaves out a temperature while the same sensor's RMS shows a stop", async () => {
    const headings = 'P1 rms (mm/s),P1 temperature (°C),P2 rms (mm/s),P2 temperature (°C)';
    const cells = (day) => (day < 3 ? [2, 70, 2, 70] : [0.05, 40, 2, 40]);
    const { warnings } = JSON.parse(await backtest(headings, 4, cells, '--json'));
    expect(warnings).toMatchObject([{ column: 'P2 temperature (°C)', direction: 'down' }]);
  });

  it('learns a temperature again when its RMS shows a first start', async () => {
    const cells = (day) => (day < 2 ? [22, 0.03] : [day < 4 ? 60 : 75, 2]);
    const { warnings } = JSON.parse(await backtest('temperature,rms', 5, cells, '--json'));
    expect(warnings).toMatchObject([{ column: 'temperature', baseline: 60 }]);
  });

  it('asks for the order of a week of dates like 26/01/29, and follows the answer', async () => {
    const days = ['01/29', '01/30', '01/31', '02/01', '02/02', '02/03', '02/04'];
    const text = `time,rms\n${days.map((day) => `26/${day} 08:00,2`).join('\n')}`;
    await expect(backtestText(text)).rejects.toThrow(/26\/01\/29.*more than one way.*--date-order/);
    expect(await backtestText(text, '--date-order', 'ymd')).toContain('7 rows over 6 days, from 2026-01-29');
  });

  it.each(['oldest', 'newest'])(
    'keeps a spike in the hour that repeats when the clocks go back, with the %s row first',
    async (first) => {
      const change = Date.UTC(2026, 9, 25, 1);
      const local = new Intl.DateTimeFormat('sv', {
        timeZone: 'Europe/Berlin',
        dateStyle: 'short',
        timeStyle: 'short',
      });
      const rows = Array.from({ length: 5 * 144 }, (_, at) => {
        const time = change - 4 * DAY_MS + at * 10 * MINUTE_MS;
        return `${local.format(time)},${time >= change && time < change + HOUR_MS ? 9 : 2}`;
      });
      if (first === 'newest') rows.reverse();
      const text = ['time,rms', ...rows].join('\n');
      const { warnings } = JSON.parse(await backtestText(text, '--json', '--time-zone', 'Europe/Berlin'));
      expect(warnings).toMatchObject([{ direction: 'up', raised: change + 40 * MINUTE_MS }]);
    },
  );

  it('names a missing file and an unknown zone', async () => {
    const run = (...flags) => backtestCommand().parseAsync(flags, { from: 'user' });
    await expect(run(join(folder, 'none.csv'))).rejects.toThrow('There is no file');
    await expect(run('any.csv', '--time-zone', 'Mars')).rejects.toThrow('--time-zone must be');
  });
});
