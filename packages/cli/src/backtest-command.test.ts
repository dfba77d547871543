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

async function backtest(headings, days, cellsOn, ...flags) {
  const rows = Array.from({ length: days * 144 }, (_, at) => {
    const time = new Date(START + at * 10 * MINUTE_MS).toISOString().slice(0, 16);
    return [time, ...cellsOn(at / 144)].join();
  });
  const file = join(folder, 'readings.csv');
  writeFileSync(file, [`time,${headings}`, ...rows].join('\n'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await backtestCommand().parseAsync([file, ...flags], { from: 'user' });
  return log.mock.lastCall[0];
}

describe('thrum backtest', () => {
  const stepped = (day) => [day < 3 ? 0.08 : 0.096, day >= 2 && day < 3 ? 50 : 90];

  it('judges each column on its own, and prints the warnings as JSON', async () => {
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

  it('names a missing file and an unknown zone', async () => {
    const run = (...flags) => backtestCommand().parseAsync(flags, { from: 'user' });
    await expect(run(join(folder, 'none.csv'))).rejects.toThrow('There is no file');
    await expect(run('any.csv', '--time-zone', 'Mars')).rejects.toThrow('--time-zone must be');
  });
});
