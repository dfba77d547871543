import { DAY_MS } from '../../../domain/src/index.ts';
import { runLoad, SENSORS } from './load.ts';
import { writePast } from './past.ts';
import { setUps, withRig } from './rig.ts';
import { median } from './table.ts';
import { peakMemory, watchProcessor } from './usage.ts';

const TENTH_MS = 60_000;
const [SHORT_MS, LONG_MS] = [2 * DAY_MS, 20 * DAY_MS];
const QUERIES = 100;

/** A day's trend, anywhere in the history, on a server that has just started. */
async function queryHistory({ thrum, api }, stretch) {
  await thrum.kill('SIGTERM');
  await writePast(thrum.settings, 'S1', stretch);
  await thrum.start();
  const times = [];
  const processorSince = watchProcessor(thrum.pid());
  for (let query = 0; query < QUERIES; query++) {
    const to = stretch.now - Math.round(Math.random() * (stretch.fromMsAgo - DAY_MS));
    const start = performance.now();
    await api.trend('S1', 101, { from: to - DAY_MS, to, points: 500 });
    times.push(performance.now() - start);
  }
  const { server, services } = processorSince();
  const processor = (server + services) * times.reduce((sum, ms) => sum + ms);
  return { trendMs: median(times), processor, memory: peakMemory(thrum.pid()) };
}

function growHistory(setUp) {
  return withRig(setUp, 10, async (rig) => {
    rig.fleet.queueSecond(Date.now);
    await rig.catchUp();
    const now = Date.now();
    return [
      await queryHistory(rig, { now, fromMsAgo: SHORT_MS }),
      await queryHistory(rig, { now, fromMsAgo: LONG_MS, toMsAgo: SHORT_MS }),
    ];
  });
}

/** `loads` holds the full load's figures if that part has run. */
export async function benchScale(loads) {
  const columns = {};
  for (const setUp of setUps()) {
    const few = await runLoad(setUp, SENSORS / 10, TENTH_MS);
    const many = loads.get(setUp) ?? (await runLoad(setUp, SENSORS));
    const [short, long] = await growHistory(setUp);
    const processorOf = ({ processor }) => processor.server + processor.services;
    columns[setUp.name] = {
      '1,000 sensors, 21 screens: p99, ms': few.p99,
      '1,000 sensors: CPU with services, % of a core': processorOf(few),
      '1,000 sensors: server memory, MB': few.memory,
      '1,000 sensors: a 5-minute trend, ms': few.trendMs,
      'Ten times the sensors: CPU, times': processorOf(many) / processorOf(few),
      'Ten times the sensors: memory, times': many.memory / few.memory,
      'Ten times the sensors: query time, times': many.trendMs / few.trendMs,
      "2 days of history: a day's trend, ms": short.trendMs,
      'Ten times the history: CPU for a query, times': long.processor / short.processor,
      'Ten times the history: memory, times': long.memory / short.memory,
      'Ten times the history: query time, times': long.trendMs / short.trendMs,
    };
  }
  return columns;
}
