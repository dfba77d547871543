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

/** The same for every contender. `watch` opens its one screen of everything. */
async function measure(pid, brokerUrl, watch) {
  const delays = new Delays();
  let isMarked = false;
  await watch((text) => {
    delays.note(text);
    isMarked ||= text.includes(MARKER);
  });

  async function run(fleet, { rate, durationMs }) {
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

  const few = await connectFleet(brokerUrl, LIGHT.rate);
  await run(few, WARM_UP);
  const processorSince = watchProcessor(pid);
  const light = await run(few, LIGHT);
  const [processor, memory] = [processorSince().server, peakMemory(pid)];
  few.end();

  const many = await connectFleet(brokerUrl, SENSORS);
  await run(many, WARM_UP);
  const holds = async (rate) => (await run(many, { rate, durationMs: STEP_MS })).p99 <= LONGEST_P99_MS;
  const highest = await highestRate(holds);
  many.end();
  return { ...light, processor, memory, highest };
}

async function measureNodeRed(code) {
  const mosquitto = await startMosquitto();
  let nodeRed, screen;
  try {
    nodeRed = await startNodeRed(mosquitto.url, code);
    const watch = async (onText) => (screen = await connectRawScreen(nodeRed.socketUrl, {}, onText));
    return await measure(nodeRed.pid, mosquitto.gatewayUrl(), watch);
  } finally {
    screen?.end();
    await nodeRed?.stop();
    await mosquitto.stop();
  }
}

function measureThrum(setUp) {
  return withRig(setUp, SENSORS, async ({ thrum, fleet, openScreen, catchUp }) => {
    fleet.queueSecond(Date.now);
    await catchUp();
    return measure(thrum.pid(), await thrum.gatewayUrl(), (onText) => openScreen({ all: true }, onText));
  });
}

export async function benchPeer() {
  const [direct, gathering] = [await measureNodeRed(FLOWS.direct), await measureNodeRed(FLOWS.gathering)];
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
  for (const setUp of setUps()) columns[setUp.name] = columnOf(await measureThrum(setUp));
  return columns;
}
