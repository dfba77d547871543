import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { needs } from '@thrum/testing';
import { SET_UPS, startThrum, type Api, type SetUp } from '../harness/index.ts';
import { writeHistory, YEAR_MS } from './past.ts';
import { startReporting } from './plant.ts';

const SENSORS = 1000;
const SENSOR = 'S1';
const POINTS = 500;
const QUERIES_EACH = 100;
/** After this long the journal is as full as it gets. */
const FILLING_MS = MINUTE_MS;

/** 4 hours is about the longest range that is read from raw samples, and 10 days the longest from minutes. */
const SPANS: Record<string, () => number> = {
  '5 min': () => 5 * MINUTE_MS,
  '4 h': () => 4 * HOUR_MS,
  '24 h': () => DAY_MS,
  '10 days': () => 10 * DAY_MS,
  '1 year': () => YEAR_MS,
  any: () => Math.round(MINUTE_MS * (YEAR_MS / MINUTE_MS) ** Math.random()),
};

/** Every other range ends now, and the rest lie anywhere in the year. */
async function timeQueries(api: Api, spanOf: () => number): Promise<object> {
  const times: number[] = [];
  for (let query = 0; query < QUERIES_EACH; query++) {
    const spanMs = spanOf();
    const to = Date.now() - (query % 2) * Math.round(Math.random() * (YEAR_MS - spanMs));
    const start = performance.now();
    await api.trend(SENSOR, 101, { from: to - spanMs, to, points: POINTS });
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share: number): number => Math.round(times[Math.ceil(share * times.length) - 1] ?? NaN);
  return { 'p50, ms': at(0.5), 'p95, ms': at(0.95), 'slowest, ms': at(1) };
}

async function benchOn(setUp: SetUp): Promise<void> {
  const thrum = await startThrum(setUp);
  try {
    const api = await thrum.signIn();
    await api.request('PUT', '/api/v2/retention', { raw_days: null, minute_days: null, hour_days: null });
    const gateway = await thrum.connectGateway();
    await gateway.publish(SENSOR, { temperature: 55, rms: 2, peak: 4 });
    while (!(await api.sensors()).includes(SENSOR)) await sleep(50);
    await thrum.kill('SIGTERM');
    await writeHistory(thrum.settings, SENSOR, { fromMsAgo: YEAR_MS });
    await thrum.start();

    const load = startReporting(gateway, SENSORS);
    await sleep(FILLING_MS);
    const [whole] = await api.trend(SENSOR, 101, { from: 0, to: Date.now(), points: 1 });
    console.log(
      `\nTrends of ${POINTS} points over ${whole?.count ?? 0} readings, beside ${SENSORS} sensors at 1 Hz: ${setUp.name}`,
    );
    const rows: Record<string, object> = {};
    for (const [name, spanOf] of Object.entries(SPANS)) rows[name] = await timeQueries(api, spanOf);
    console.table(rows);
    await load.stop();
  } finally {
    await thrum.stop();
  }
}

export async function benchTrends(): Promise<undefined> {
  for (const setUp of SET_UPS) if (needs(...setUp.programs)) await benchOn(setUp);
}
