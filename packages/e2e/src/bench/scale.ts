import { DAY_MS } from '@thrum/domain';
import type { SetUp } from '../harness/index.ts';
import { runLoad, SENSORS, type LoadResult } from './load.ts';
import { writeHistory, type HistoryRange } from './past.ts';
import { setUps, withRig, type Rig } from './rig.ts';
import { median, type Table } from './table.ts';
import { peakMemory, watchCpu } from './usage.ts';

const SMALL_LOAD_MS = 60_000;
const [SHORT_MS, LONG_MS] = [2 * DAY_MS, 20 * DAY_MS];
const QUERIES = 100;

type QueryCost = Record<'trendMs' | 'cpu' | 'memory', number>;

/** Measures a day's trend, anywhere in the history, on a server that has just started. */
async function queryHistory({ thrum, api }: Rig, range: HistoryRange & { now: number }): Promise<QueryCost> {
  await thrum.kill('SIGTERM');
  await writeHistory(thrum.settings, 'S1', range);
  await thrum.start();
  const times = [];
  const cpuSince = watchCpu(thrum.pid());
  for (let query = 0; query < QUERIES; query++) {
    const to = range.now - Math.round(Math.random() * (range.fromMsAgo - DAY_MS));
    const start = performance.now();
    await api.trend('S1', 101, { from: to - DAY_MS, to, points: 500 });
    times.push(performance.now() - start);
  }
  const { server, services } = cpuSince();
  const cpu = (server + services) * times.reduce((sum, ms) => sum + ms);
  return { trendMs: median(times), cpu, memory: peakMemory(thrum.pid()) };
}

function growHistory(setUp: SetUp): Promise<[QueryCost, QueryCost]> {
  return withRig(setUp, 10, async (rig) => {
    rig.fleet.queueSecond(Date.now);
    await rig.waitUntilStored();
    const now = Date.now();
    return [
      await queryHistory(rig, { now, fromMsAgo: SHORT_MS }),
      await queryHistory(rig, { now, fromMsAgo: LONG_MS, toMsAgo: SHORT_MS }),
    ];
  });
}

/** `loads` holds the full load's figures if that part has run. */
export async function benchScale(loads: Map<SetUp, LoadResult>): Promise<Table> {
  const columns: Table = {};
  for (const setUp of setUps()) {
    const few = await runLoad(setUp, SENSORS / 10, SMALL_LOAD_MS);
    const many = loads.get(setUp) ?? (await runLoad(setUp, SENSORS));
    const [short, long] = await growHistory(setUp);
    const cpuOf = ({ cpu }: LoadResult): number => cpu.server + cpu.services;
    columns[setUp.name] = {
      '1,000 sensors, 21 screens: p99, ms': few.p99,
      '1,000 sensors: CPU with services, % of a core': cpuOf(few),
      '1,000 sensors: server memory, MB': few.memory,
      '1,000 sensors: a 5-minute trend, ms': few.trendMs,
      'Ten times the sensors: CPU, times': cpuOf(many) / cpuOf(few),
      'Ten times the sensors: memory, times': many.memory / few.memory,
      'Ten times the sensors: query time, times': many.trendMs / few.trendMs,
      "2 days of history: a day's trend, ms": short.trendMs,
      'Ten times the history: CPU for a query, times': long.cpu / short.cpu,
      'Ten times the history: memory, times': long.memory / short.memory,
      'Ten times the history: query time, times': long.trendMs / short.trendMs,
    };
  }
  return columns;
}
