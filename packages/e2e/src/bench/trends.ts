import { setTimeout as sleep } from 'node:timers/promises';
import { needs } from '@thrum/testing';
import { SET_UPS, startThrum } from '../harness/index.ts';
import { writePast, YEAR_MS } from './past.ts';
import { startReporting } from './plant.ts';

const SENSORS = 1000;
const SENSOR = 'S1';
const POINTS = 500;
const QUERIES_EACH = 100;
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
/** Long enough for the journal to be as full as it gets. */
const FILLING_MS = MINUTE;

/** 4 hours is about the longest range that is read from raw samples, and 10 days the longest from minutes. */
const SPANS = {
  '5 min': () => 5 * MINUTE,
  '4 h': () => 4 * HOUR,
  '24 h': () => DAY,
  '10 days': () => 10 * DAY,
  '1 year': () => YEAR_MS,
  any: () => Math.round(MINUTE * (YEAR_MS / MINUTE) ** Math.random()),
};

/** Every other range ends now, and the rest lie anywhere in the year. */
async function timeQueries(api, spanOf) {
  const times = [];
  for (let query = 0; query < QUERIES_EACH; query++) {
    const spanMs = spanOf();
    const to = Date.now() - (query % 2) * Math.round(Math.random() * (YEAR_MS - spanMs));
    const start = performance.now();
    await api.trend(SENSOR, 101, { from: to - spanMs, to, points: POINTS });
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  return { 'p50, ms': at(0.5), 'p95, ms': at(0.95), 'slowest, ms': at(1) };
}

async function benchOn(setUp) {
  const thrum = await startThrum(setUp);
  try {
    const api = await thrum.signIn();
    await api.request('PUT', '/api/v2/retention', { raw_days: null, minute_days: null, hour_days: null });
    const gateway = await thrum.connectGateway();
    await gateway.publish(SENSOR, { temperature: 55, rms: 2, peak: 4 });
    while (!(await api.sensors()).includes(SENSOR)) await sleep(50);
    await thrum.kill('SIGTERM');
    await writePast(thrum.settings, SENSOR, { fromMsAgo: YEAR_MS });
    await thrum.start();

    const load = startReporting(gateway, SENSORS);
    await sleep(FILLING_MS);
    const [{ count }] = await api.trend(SENSOR, 101, { from: 0, to: Date.now(), points: 1 });
    console.log(
      `\nTrends of ${POINTS} points over ${count} readings, beside ${SENSORS} sensors at 1 Hz: ${setUp.name}`,
    );
    const rows = {};
    for (const [name, spanOf] of Object.entries(SPANS)) rows[name] = await timeQueries(api, spanOf);
    console.table(rows);
    await load.stop();
  } finally {
    await thrum.stop();
  }
}

export async function benchTrends() {
  for (const setUp of SET_UPS) if (needs(...setUp.programs)) await benchOn(setUp);
}
