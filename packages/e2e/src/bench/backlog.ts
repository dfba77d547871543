import { join } from 'node:path';
import { launch, startMosquitto } from '@thrum/testing';
import { connectFleet } from './fleet.ts';
import { SENSORS } from './load.ts';
import { MARKER, setUps, withRig } from './rig.ts';
import { until } from './until.ts';

const ROWS_PER_BATCH = 100;
const WARM_UP_S = 3;
/** Together under a minute, so that every reading is live, and is judged and shown as such. */
const [SINGLES_S, BATCHES_S] = [15, 30];

/** Queues the fleet's next seconds, as if they had been held up. */
function backlogsOf(fleet) {
  let time = Date.now() - (WARM_UP_S + SINGLES_S) * 1000;
  return (seconds, rows) => {
    for (let second = 0; second < seconds; second++, time += 1000) fleet.queueSecond(() => time, rows);
    return seconds * fleet.sensors;
  };
}

/** Freezes the subscriber while the backlog gathers in Mosquitto, and says when it was let go. */
async function gatherInBroker(fleet, pid) {
  process.kill(pid, 'SIGSTOP');
  try {
    await fleet.settle();
    await fleet.mark(MARKER);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  return Date.now();
}

/** `drain` sends what is queued, and gives the milliseconds in which that was taken in. */
async function ratesOf(fleet, drain) {
  const queue = backlogsOf(fleet);
  const rate = async (seconds, rows) => (1000 * queue(seconds, rows)) / (await drain());
  await rate(WARM_UP_S);
  return { singles: await rate(SINGLES_S), batches: await rate(BATCHES_S, ROWS_PER_BATCH) };
}

async function drainBare() {
  const mosquitto = await startMosquitto();
  const program = join(import.meta.dirname, 'bare-subscriber.ts');
  const bare = launch(process.execPath, ['--import', 'tsx', program, mosquitto.url, MARKER]);
  const fleet = await connectFleet(mosquitto.gatewayUrl(), SENSORS);
  try {
    await bare.until(() => bare.output().includes('Subscribed'));
    return await ratesOf(fleet, async () => {
      const start = await gatherInBroker(fleet, bare.pid);
      const done = () => new RegExp(`Parsed ${fleet.readings()} by (\\d+)`).exec(bare.output());
      await until('the bare subscriber has parsed everything', done, 50);
      return Number(done()[1]) - start;
    });
  } finally {
    fleet.end();
    await bare.stop();
    await mosquitto.stop();
  }
}

function drainThrum(setUp) {
  return withRig(setUp, SENSORS, async ({ thrum, fleet, openScreen, countLost }) => {
    let markedAt = 0;
    // A frame follows the commit.
    await openScreen({ sensors: [MARKER] }, (text) => text.includes(MARKER) && (markedAt = Date.now()));
    const rates = await ratesOf(fleet, async () => {
      if (thrum.services.mosquitto) {
        const start = await gatherInBroker(fleet, thrum.pid());
        await until('the backlog is stored', () => markedAt >= start, 50);
        return markedAt - start;
      }
      // The built-in broker has no queue: the backlog waits in the gateways, and is acknowledged once stored.
      const start = Date.now();
      await fleet.settle();
      return Date.now() - start;
    });
    return { ...rates, lost: await countLost() };
  });
}

export async function benchBacklog() {
  const bare = await drainBare();
  const columnOf = ({ singles, batches, lost }) => ({
    'A message each, readings a second': singles,
    '… over the bare rate': singles / bare.singles,
    'Batches of 100, readings a second': batches,
    '… over the bare rate for a message each': batches / bare.singles,
    '… over the bare rate for batches': batches / bare.batches,
    'Acknowledged values not stored': lost,
  });
  const columns = { 'bare mqtt.js': columnOf(bare) };
  for (const setUp of setUps()) columns[setUp.name] = columnOf(await drainThrum(setUp));
  return columns;
}
