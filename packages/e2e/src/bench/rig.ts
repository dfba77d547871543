import { needs } from '@thrum/testing';
import { SET_UPS, startThrum } from '../harness/index.ts';
import { connectFleet, VALUES_PER_READING } from './fleet.ts';
import { importPlant } from './plant.ts';
import { connectRawScreen } from './raw-screen.ts';
import { countStoredValues } from './stored.ts';
import { until } from './until.ts';

export const MARKER = 'LAST';

/** `BENCH_SET_UP=embedded` or `plant` leaves the other out. */
export function setUps() {
  const wanted = { embedded: [SET_UPS[0]], plant: [SET_UPS[1]] }[process.env.BENCH_SET_UP] ?? SET_UPS;
  return wanted.filter((setUp) => needs(...setUp.programs));
}

async function rigOf(thrum, sensors, closers) {
  const api = await thrum.signIn();
  await importPlant(api, sensors);
  const fleet = await connectFleet(await thrum.gatewayUrl(), sensors);
  closers.push(fleet.end);

  async function openScreen(subscription, onFrame) {
    let hasSnapshot = false;
    const screen = await connectRawScreen(`${thrum.url}/socket.io`, { token: api.token }, (text) => {
      if (hasSnapshot) onFrame(text);
      else hasSnapshot = text.includes('"snapshot":true');
    });
    closers.push(screen.end);
    screen.emit('subscribe', subscription);
    await until('a screen has its snapshot', () => hasSnapshot, 1);
  }

  /** Thrum keeps the order of messages, so all that came before the marker is stored once the marker is. */
  async function catchUp() {
    const since = Date.now();
    await fleet.settle();
    await fleet.mark(MARKER);
    const isStored = async () => (await api.latest(MARKER, 100).catch(() => []))[0]?.time >= since;
    await until('Thrum has stored everything', isStored, 50);
  }

  /** Kills Thrum, and gives how many acknowledged values its database lacks. */
  async function countLost() {
    await thrum.kill('SIGKILL');
    return fleet.readings() * VALUES_PER_READING - (await countStoredValues(thrum.settings));
  }

  return { thrum, api, fleet, openScreen, catchUp, countLost };
}

/** Runs `work` on a new Thrum that has these sensors on machines, with the default limits and early warning. */
export async function withRig(setUp, sensors, work) {
  const thrum = await startThrum(setUp);
  const closers = [];
  try {
    return await work(await rigOf(thrum, sensors, closers));
  } finally {
    for (const close of closers) close();
    // Not killed, so that a server that is being profiled writes its profile.
    await thrum.kill('SIGTERM');
    await thrum.stop();
  }
}
