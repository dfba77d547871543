import type { Subscription } from '@thrum/protocol';
import { needs } from '@thrum/testing';
import { EMBEDDED, PLANT, SET_UPS, startThrum, type Api, type SetUp, type Thrum } from '../harness/index.ts';
import { Fleet, VALUES_PER_READING } from './fleet.ts';
import { importPlant } from './plant.ts';
import { connectRawScreen } from './raw-screen.ts';
import { countStoredValues } from './stored.ts';
import { until } from './until.ts';

export const MARKER = 'LAST';

export interface Rig {
  thrum: Thrum;
  api: Api;
  fleet: Fleet;
  /** `onFrame` gets every frame after the snapshot. */
  openScreen: (subscription: Subscription, onFrame: (text: string) => unknown) => Promise<void>;
  /** This light client subscribes exactly as a real tab does that shows these sensors. */
  openLightTab: (sensors: string[], onFrame: (text: string) => unknown) => Promise<void>;
  /** Sends all that is queued, and waits until Thrum has stored it. */
  waitUntilStored: () => Promise<void>;
  /** Kills Thrum, and returns how many acknowledged values its database lacks. */
  countLost: () => Promise<number>;
}

/** `BENCH_SET_UP=embedded` or `plant` leaves the other out. */
export function setUps(): SetUp[] {
  const wanted = { embedded: [EMBEDDED], plant: [PLANT] }[process.env.BENCH_SET_UP ?? ''] ?? SET_UPS;
  return wanted.filter((setUp) => needs(...setUp.programs));
}

async function createRig(
  thrum: Thrum,
  sensors: number,
  connections: { end(): void }[],
  sensorsPerMachine?: number,
): Promise<Rig> {
  const api = await thrum.signIn();
  await importPlant(api, sensors, sensorsPerMachine);
  const fleet = await Fleet.connect(await thrum.gatewayUrl(), sensors);
  connections.push(fleet);

  async function open(
    event: string,
    subscription: Subscription,
    onFrame: (text: string) => unknown,
  ): Promise<void> {
    let hasSnapshot = false;
    const screen = await connectRawScreen(`${thrum.url}/socket.io`, { token: api.token }, (text) => {
      if (hasSnapshot) onFrame(text);
      else hasSnapshot = text.includes('"snapshot":true');
    });
    connections.push(screen);
    screen.emit(event, subscription);
    await until('a screen has its snapshot', () => hasSnapshot, 1);
  }
  const openScreen: Rig['openScreen'] = (subscription, onFrame) => open('subscribe', subscription, onFrame);
  const openLightTab: Rig['openLightTab'] = (shown, onFrame) => open('watch', { sensors: shown }, onFrame);

  // Thrum keeps the order of messages, so all that came before the marker is stored once the marker is.
  async function waitUntilStored(): Promise<void> {
    const since = Date.now();
    await fleet.waitForAcks();
    await fleet.sendMarker(MARKER);
    const isStored = async (): Promise<boolean> =>
      (await api.latest(MARKER, 100).catch(() => [])).some(({ time }) => time >= since);
    await until('Thrum has stored everything', isStored, 50);
  }

  async function countLost(): Promise<number> {
    await thrum.kill('SIGKILL');
    return fleet.readings * VALUES_PER_READING - (await countStoredValues(thrum.settings));
  }

  return { thrum, api, fleet, openScreen, openLightTab, waitUntilStored, countLost };
}

/** Runs `work` on a new Thrum that has these sensors on machines, with the default limits and early warning. */
export async function withRig<Result>(
  setUp: SetUp,
  sensors: number,
  work: (rig: Rig) => Promise<Result>,
  sensorsPerMachine?: number,
): Promise<Result> {
  const thrum = await startThrum(setUp);
  const connections: { end(): void }[] = [];
  try {
    return await work(await createRig(thrum, sensors, connections, sensorsPerMachine));
  } finally {
    for (const connection of connections) connection.end();
    // A server that is being profiled writes its profile only on a clean exit.
    await thrum.kill('SIGTERM');
    await thrum.stop();
  }
}
