import { setTimeout as sleep } from 'node:timers/promises';
import { Delays } from './delays.ts';
import { setUps, withRig } from './rig.ts';
import { median } from './table.ts';
import { peakMemory, watchProcessor } from './usage.ts';

export const SENSORS = 10_000;
const SENSORS_PER_SCREEN = 50;
const WARM_UP_MS = 4000;
/** Whenever it starts, two minutes hold a whole round of folding. */
const DURATION_MS = 1000 * Number(process.env.BENCH_SECONDS ?? 120);
const QUERY_EVERY_MS = 2000;
const LAST_FRAMES_MS = 500;

async function timeTrends(api, sensors, durationMs) {
  const times = [];
  for (const end = performance.now() + durationMs - QUERY_EVERY_MS; performance.now() < end;) {
    await sleep(QUERY_EVERY_MS);
    const start = performance.now();
    const range = { from: Date.now() - 5 * 60_000, to: Date.now(), points: 500 };
    await api.trend(`S${Math.floor(Math.random() * sensors)}`, 101, range);
    times.push(performance.now() - start);
  }
  return times;
}

/** Every sensor at 1 Hz, each on a screen of fifty and on the one of everything. */
export function runLoad(setUp, sensors, durationMs = DURATION_MS) {
  return withRig(setUp, sensors, async ({ thrum, api, fleet, openScreen, catchUp, countLost }) => {
    fleet.queueSecond(Date.now);
    await catchUp();
    const delays = new Delays();
    await openScreen({ all: true }, delays.note);
    for (let first = 0; first < sensors; first += SENSORS_PER_SCREEN) {
      const codes = Array.from({ length: SENSORS_PER_SCREEN }, (_, n) => `S${first + n}`);
      await openScreen({ sensors: codes }, delays.note);
    }
    await fleet.report(sensors, WARM_UP_MS);
    await sleep(1);

    delays.restart();
    const processorSince = watchProcessor(thrum.pid());
    const [sent, trendMs] = await Promise.all([
      fleet.report(sensors, durationMs),
      timeTrends(api, sensors, durationMs),
    ]);
    const processor = processorSince();
    await sleep(LAST_FRAMES_MS);
    const percentiles = delays.percentiles(2 * sent);
    await catchUp();
    if ((await api.get('/api/v2/alarms')).alarms.length === 0) throw new Error('No alarm was raised');
    return {
      ...percentiles,
      sent,
      processor,
      trendMs: median(trendMs),
      memory: peakMemory(thrum.pid()),
      diskBytes: (await api.get('/api/v2/system/health')).database_bytes,
      lost: await countLost(),
    };
  });
}

/** `loads` is shared with the part that compares this load with a tenth of it. */
export async function benchLoad(loads) {
  const columns = {};
  for (const setUp of setUps()) {
    const load = await runLoad(setUp, SENSORS);
    loads.set(setUp, load);
    columns[setUp.name] = {
      'Messages acknowledged': load.sent,
      'Acknowledged values not stored': load.lost,
      'Publish to screen, p50, ms': load.p50,
      'Publish to screen, p99, ms': load.p99,
      'Server memory at its peak, MB': load.memory,
      'Server CPU, % of a core': load.processor.server,
      "Services' CPU, % of a core": load.processor.services,
      "Gateways' and screens' CPU, % of a core": load.processor.load,
      'A 5-minute trend meanwhile, p50, ms': load.trendMs,
      'Database at the end, journal included, MB': load.diskBytes / 1e6,
    };
  }
  return columns;
}
