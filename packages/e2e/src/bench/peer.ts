import { setTimeout as sleep } from 'node:timers/promises';
import { startMosquitto } from '@thrum/testing';
import type { SetUp } from '../harness/index.ts';
import { Delays, type Percentiles } from './delays.ts';
import { Fleet } from './fleet.ts';
import { SENSORS } from './load.ts';
import { FLOWS, type FlowCode } from './node-red-flow.ts';
import { startNodeRed, type NodeRed } from './node-red.ts';
import { connectRawScreen, type RawScreen } from './raw-screen.ts';
import { MARKER, setUps, withRig } from './rig.ts';
import type { Column, Table } from './table.ts';
import { until } from './until.ts';
import { peakMemory, watchCpu } from './usage.ts';

const MAX_P99_MS = 250;
const LIGHT = { rate: 1000, durationMs: 10_000 };
const WARM_UP = { rate: 4000, durationMs: 3000 };
const STEP_MS = 4000;
const [FIRST_RATE, LAST_RATE] = [8000, 128_000];
/** Each step bisects between a rate that was sustained and one that was not. Three steps leave a gap of 9%. */
const REFINEMENTS = 3;

type Run = (load: { rate: number; durationMs: number }) => Promise<Percentiles>;
type Work<Result> = (run: Run, pid: number) => Promise<Result>;
/** A contender starts Thrum or Node-RED with this many sensors, and runs `work` on it. */
type Contender = <Result>(sensors: number, work: Work<Result>) => Promise<Result>;
type Figures = Percentiles & Record<'cpu' | 'memory' | 'highest', number>;

interface Started {
  pid: number;
  brokerUrl: string;
  /** Opens one screen that shows every sensor. */
  watch: (onText: (text: string) => void) => Promise<unknown>;
}

async function highestRate(sustains: (rate: number) => Promise<boolean>): Promise<number> {
  let [sustained, failed] = [FIRST_RATE / 4, FIRST_RATE];
  while (failed <= LAST_RATE && (await sustains(failed))) [sustained, failed] = [failed, 2 * failed];
  for (let step = 0; step < REFINEMENTS; step++) {
    const rate = Math.round(Math.sqrt(sustained * failed) / 100) * 100;
    if (await sustains(rate)) sustained = rate;
    else failed = rate;
  }
  return sustained;
}

async function underLoad<Result>(
  { pid, brokerUrl, watch }: Started,
  sensors: number,
  work: Work<Result>,
): Promise<Result> {
  const delays = new Delays();
  let isMarked = false;
  await watch((text) => {
    delays.record(text);
    isMarked ||= text.includes(MARKER);
  });
  const fleet = await Fleet.connect(brokerUrl, sensors);

  const run: Run = async ({ rate, durationMs }) => {
    delays.restart();
    const sent = await fleet.report(rate, durationMs);
    await sleep(MAX_P99_MS);
    const percentiles = delays.percentiles(sent);
    await fleet.waitForAcks();
    isMarked = false;
    await fleet.sendMarker(MARKER);
    await until('the screen has caught up', () => isMarked);
    return percentiles;
  };

  try {
    await run(WARM_UP);
    return await work(run, pid);
  } finally {
    fleet.end();
  }
}

async function measure(contender: Contender): Promise<Figures> {
  const light = await contender(LIGHT.rate, async (run, pid) => {
    const cpuSince = watchCpu(pid);
    return { ...(await run(LIGHT)), cpu: cpuSince().server, memory: peakMemory(pid) };
  });
  const highest = await contender(SENSORS, (run) =>
    highestRate(async (rate) => (await run({ rate, durationMs: STEP_MS })).p99 <= MAX_P99_MS),
  );
  return { ...light, highest };
}

const nodeRedWith =
  (code: FlowCode): Contender =>
  async (sensors, work) => {
    const mosquitto = await startMosquitto();
    let nodeRed: NodeRed | undefined;
    let screen: RawScreen | undefined;
    try {
      const { pid, socketUrl } = (nodeRed = await startNodeRed(mosquitto.url, code));
      const watch: Started['watch'] = async (onText) =>
        (screen = await connectRawScreen(socketUrl, {}, onText));
      return await underLoad({ pid, brokerUrl: mosquitto.gatewayUrl(), watch }, sensors, work);
    } finally {
      screen?.end();
      await nodeRed?.stop();
      await mosquitto.stop();
    }
  };

const thrumOn =
  (setUp: SetUp): Contender =>
  (sensors, work) =>
    withRig(setUp, sensors, async ({ thrum, fleet, openScreen, waitUntilStored }) => {
      fleet.queueSecond(Date.now);
      await waitUntilStored();
      const watch: Started['watch'] = (onText) => openScreen({ all: true }, onText);
      return underLoad({ pid: thrum.pid(), brokerUrl: await thrum.gatewayUrl(), watch }, sensors, work);
    });

export async function benchPeer(): Promise<Table> {
  const direct = await measure(nodeRedWith(FLOWS.direct));
  const gathering = await measure(nodeRedWith(FLOWS.gathering));
  const columnOf = ({ p50, p99, cpu, memory, highest }: Figures): Column => ({
    'Highest rate at p99 ≤ 250 ms, messages a second': highest,
    "… over the direct flow's": highest / direct.highest,
    "… over the gathering flow's": highest / gathering.highest,
    '1,000 sensors: p50, ms': p50,
    '1,000 sensors: p99, ms': p99,
    '1,000 sensors: CPU, % of a core': cpu,
    '1,000 sensors: memory, MB': memory,
  });
  const columns: Table = { 'Node-RED, direct': columnOf(direct), 'Node-RED, gathering': columnOf(gathering) };
  for (const setUp of setUps()) columns[setUp.name] = columnOf(await measure(thrumOn(setUp)));
  return columns;
}
