import { join } from 'node:path';
import { launch, startMosquitto } from '@thrum/testing';
import type { SetUp } from '../harness/index.ts';
import { Fleet } from './fleet.ts';
import { SENSORS } from './load.ts';
import { MARKER, setUps, withRig } from './rig.ts';
import type { Column, Table } from './table.ts';
import { until } from './until.ts';

const ROWS_PER_BATCH = 100;
const WARM_UP_S = 3;
/** These add up to less than a minute, so that Thrum evaluates and publishes every reading as live. */
const [SINGLES_S, BATCHES_S] = [15, 30];

/** The rates are in readings a second. `lost` counts the acknowledged values that were not stored. */
interface Rates {
  singles: number;
  batches: number;
  lost?: number;
}

/** Freezes the subscriber while the backlog gathers in Mosquitto, and returns the time at which it resumed. */
async function gatherInBroker(fleet: Fleet, pid: number): Promise<number> {
  process.kill(pid, 'SIGSTOP');
  try {
    await fleet.waitForAcks();
    await fleet.sendMarker(MARKER);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  return Date.now();
}

/** `drain` sends what is queued, and returns how many milliseconds the subscriber needed for it. */
async function measureRates(fleet: Fleet, drain: () => Promise<number>): Promise<Rates> {
  let time = Date.now() - (WARM_UP_S + SINGLES_S) * 1000;
  async function rate(seconds: number, rows?: number): Promise<number> {
    for (let second = 0; second < seconds; second++, time += 1000) fleet.queueSecond(() => time, rows);
    return (1000 * seconds * fleet.sensors) / (await drain());
  }
  await rate(WARM_UP_S);
  return { singles: await rate(SINGLES_S), batches: await rate(BATCHES_S, ROWS_PER_BATCH) };
}

async function drainBare(): Promise<Rates> {
  const mosquitto = await startMosquitto();
  const program = join(import.meta.dirname, 'bare-subscriber.ts');
  const bare = launch(process.execPath, ['--import', 'tsx', program, mosquitto.url, MARKER]);
  const fleet = await Fleet.connect(mosquitto.gatewayUrl(), SENSORS);
  try {
    await bare.until(() => bare.output().includes('Subscribed'));
    return await measureRates(fleet, async () => {
      const start = await gatherInBroker(fleet, bare.pid);
      const endTime = (): number =>
        Number(new RegExp(`Parsed ${fleet.readings} by (\\d+)`).exec(bare.output())?.[1]);
      await until('the bare subscriber has parsed everything', () => endTime() > 0, 50);
      return endTime() - start;
    });
  } finally {
    fleet.end();
    await bare.stop();
    await mosquitto.stop();
  }
}

function drainThrum(setUp: SetUp): Promise<Rates> {
  return withRig(setUp, SENSORS, async ({ thrum, fleet, openScreen, countLost }) => {
    let markedAt = 0;
    // Thrum sends a frame only after the commit, so the marker's frame shows that the backlog is stored.
    await openScreen({ sensors: [MARKER] }, (text) => text.includes(MARKER) && (markedAt = Date.now()));
    const rates = await measureRates(fleet, async () => {
      if (thrum.services.mosquitto) {
        const start = await gatherInBroker(fleet, thrum.pid());
        await until('the backlog is stored', () => markedAt >= start, 50);
        return markedAt - start;
      }
      // The built-in broker has no queue: the backlog waits in the gateways, and is acknowledged once stored.
      const start = Date.now();
      await fleet.waitForAcks();
      return Date.now() - start;
    });
    return { ...rates, lost: await countLost() };
  });
}

export async function benchBacklog(): Promise<Table> {
  const bare = await drainBare();
  const columnOf = ({ singles, batches, lost }: Rates): Column => ({
    'A message each, readings a second': singles,
    '… over the bare rate': singles / bare.singles,
    'Batches of 100, readings a second': batches,
    '… over the bare rate for a message each': batches / bare.singles,
    '… over the bare rate for batches': batches / bare.batches,
    'Acknowledged values not stored': lost,
  });
  const columns: Table = { 'bare mqtt.js': columnOf(bare) };
  for (const setUp of setUps()) columns[setUp.name] = columnOf(await drainThrum(setUp));
  return columns;
}
