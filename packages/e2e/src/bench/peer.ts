import { setTimeout as sleep } from 'node:timers/promises';
import { startMosquitto } from '@thrum/testing';
import { Delays } from './delays.ts';
import { connectFleet } from './fleet.ts';
import { SENSORS } from './load.ts';
import { FLOWS } from './node-red-flow.ts';
import { startNodeRed } from './node-red.ts';
import { connectRawScreen } from './raw-screen.ts';
import { MARKER, setUps, withRig } from './rig.ts';
import { until } from './until.ts';
import { peakMemory, watchProcessor } from './usage.ts';

const LONGEST_P99_MS = 250;
const LIGHT = { rate: 1000, durationMs: 10_000 };
const WARM_UP = { rate: 4000, durationMs: 3000 };
const STEP_MS = 4000;
const [FIRST_RATE, LAST_RATE] = [8000, 128_000];
/** Each halves the ratio between a rate that held and one that did not: three leave 9%. */
const REFINEMENTS = 3;

async function highestRate(holds) {
  let [held, failed] = [FIRST_RATE / 4, FIRST_RATE];
  while (failed <= LAST_RATE && (await holds(failed))) [held, failed] = [failed, 2 * failed];
  for (let step = 0; step < REFINEMENTS; step++) {
    const rate = Math.round(Math.sqrt(held * failed) / 100) * 100;
    if (await holds(rate)) held = rate;
    else failed = rate;
  }
  return held;
}

/** Runs `work` on a contender that has just started with so many sensors. `watch` opens its one screen of everything. */
async function underLoad({ pid, brokerUrl, watch }, sensors, work) {
  const delays = new Delays();
  let isMarked = false;
  await watch((text) => {
    delays.note(text);
    isMarked ||= text.includes(MARKER);
  });
  const fleet = await connectFleet(brokerUrl, sensors);

  async function run({ rate, durationMs }) {
    delays.restart();
    const sent = await fleet.report(rate, durationMs);
    await sleep(LONGEST_P99_MS);
    const percentiles = delays.percentiles(sent);
    await fleet.settle();
    isMarked = false;
    await fleet.mark(MARKER);
    await until('the screen has caught up', () => isMarked);
    return percentiles;
  }

  try {
    await run(WARM_UP);
    return await work(run, pid);
  } finally {
    fleet.end();
  }
}

/** The same for every contender. */
async function measure(contender) {
  const light = await contender(LIGHT.rate, async (run, pid) => {
    const processorSince = watchProcessor(pid);
    return { ...(await run(LIGHT)), processor: processorSince().server, memory: peakMemory(pid) };
  });
  const highest = await contender(SENSORS, (run) =>
    highestRate(async (rate) => (await run({ rate, durationMs: STEP_MS })).p99 <= LONGEST_P99_MS),
  );
  return { ...light, highest };
}

const nodeRedWith = (code) => async (sensors, work) => {
  const mosquitto = await startMosquitto();
  let nodeRed, screen;
  try {
    nodeRed = await startNodeRed(mosquitto.url, code);
    const watch = async (onText) => (screen = await connectRawScreen(nodeRed.socketUrl, {}, onText));
    return await underLoad({ pid: nodeRed.pid, brokerUrl: mosquitto.gatewayUrl(), watch }, sensors, work);
  } finally {
    screen?.end();
    await nodeRed?.stop();
    await mosquitto.stop();
  }
};

const thrumOn = (setUp) => (sensors, work) =>
  withRig(setUp, sensors, async ({ thrum, fleet, openScreen, catchUp }) => {
    fleet.queueSecond(Date.now);
    await catchUp();
    const watch = (onText) => openScreen({ all: true }, onText);
    return underLoad({ pid: thrum.pid(), brokerUrl: await thrum.gatewayUrl(), watch }, sensors, work);
  });

export async function benchPeer() {
  const direct = await measure(nodeRedWith(FLOWS.direct));
  const gathering = await measure(nodeRedWith(FLOWS.gathering));
  const columnOf = ({ p50, p99, processor, memory, highest }) => ({
    'Highest rate at p99 ≤ 250 ms, messages a second': highest,
    "… over the direct flow's": highest / direct.highest,
    "… over the gathering flow's": highest / gathering.highest,
    '1,000 sensors: p50, ms': p50,
    '1,000 sensors: p99, ms': p99,
    '1,000 sensors: CPU, % of a core': processor,
    '1,000 sensors: memory, MB': memory,
  });
  const columns = { 'Node-RED, direct': columnOf(direct), 'Node-RED, gathering': columnOf(gathering) };
  for (const setUp of setUps()) columns[setUp.name] = columnOf(await measure(thrumOn(setUp)));
  return columns;
}
