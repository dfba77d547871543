import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, OutlineChanges, PlantRecords } from '@thrum/protocol';
import { launchChromium, type Api, type Gateway, type SetUp } from '../harness/index.ts';
import { importPlant } from './plant.ts';
import { signInTabs, type RealTab } from './real-tab.ts';
import { setUps, withRig, type Rig } from './rig.ts';
import type { Column, Table } from './table.ts';
import { watchCpu } from './usage.ts';

const SENSORS = 5000;
const SENSORS_PER_MACHINE = 4;
const TABS = 20;
/** The other tabs are light clients, because two cores cannot run twenty browsers beside the server. */
const REAL_TABS = Number(process.env.BENCH_REAL_TABS ?? 2);
const SENSORS_PER_TAB = 50;
const PROBE_EVERY_MS = 20;
const WARM_UP_MS = 5000;
/** A tab has made its last request this long after an edit. */
const SETTLE_MS = 3000;

const FIGURES = {
  puback: 'longest PUBACK wait, ms',
  delay: 'longest publish to screen, ms',
  gap: 'longest gap between frames, ms',
};
type Longest = Record<keyof typeof FIGURES, number>;

const nothingYet = (): Longest => ({ puback: 0, delay: 0, gap: 0 });

function editsOf(api: Api, gateway: Gateway, plant: PlantRecords): Record<string, () => Promise<unknown>> {
  const setThreshold = (level: string, maxGood: number): Promise<unknown> =>
    api.request('PUT', `/api/v2/thresholds/${level}`, { rms: { maxGood, maxSat: 7.1, maxUnsat: 9 } });
  return {
    'No edit': () => Promise.resolve(),
    'Two renames 2 s apart': async () => {
      await api.request('PUT', '/api/v2/sensors/S1', { name: 'Renamed once' });
      await sleep(2000);
      await api.request('PUT', '/api/v2/sensors/S2', { name: 'Renamed too' });
    },
    "A machine's threshold": () => setThreshold(`machine/${plant.devices[0]?.uuid}`, 2.6),
    "An area's threshold": () => setThreshold(`area/${plant.areas[0]?.uuid}`, 2.7),
    "The company's threshold": () => setThreshold('company', 2.8),
    "A gateway's status": () => gateway.client.publishAsync('thrum/plant/GW-3/_status', 'online', { qos: 1 }),
    'A discovery': () => gateway.publish('FOUND', { temperature: 50 }),
    'An import that changes 5,000 rows': () =>
      importPlant(api, SENSORS, SENSORS_PER_MACHINE, { bay: 'Hall' }),
    'An import of 5,000 new rows': () => importPlant(api, SENSORS, SENSORS_PER_MACHINE, { first: SENSORS }),
  };
}

/** As in a tab, runs never overlap, and all requests made meanwhile become one more run. */
function coalesce(task: () => Promise<unknown>, intervalMs: number): () => void {
  const state = { isWanted: false, isRunning: false };
  async function drain(): Promise<void> {
    state.isRunning = true;
    while (state.isWanted) {
      state.isWanted = false;
      await task().catch(() => undefined);
      await sleep(intervalMs);
    }
    state.isRunning = false;
  }
  return () => {
    state.isWanted = true;
    if (!state.isRunning) void drain();
  };
}

/** The client answers each event with the requests that a real tab makes. `paths` are those that one has made. */
async function openLightTab(
  { api, openLightTab }: Rig,
  index: number,
  paths: string[],
  longest: Longest,
): Promise<void> {
  let { version } = await api.get<OutlineChanges>('/api/v2/outline');
  const fetchAll = (pattern: RegExp): Promise<unknown> =>
    Promise.all(paths.filter((path) => pattern.test(path)).map((path) => api.get(path)));
  const updateOutline = coalesce(async () => {
    ({ version } = await api.get<OutlineChanges>(`/api/v2/outline?since=${encodeURIComponent(version)}`));
  }, 250);
  const updateCompany = coalesce(() => fetchAll(/\/companies/), 2000);
  const updateAlarms = coalesce(() => fetchAll(/\/(alarms|service)/), 500);

  let lastFrameAt: number | undefined;
  const shown = Array.from({ length: SENSORS_PER_TAB }, (_, n) => `S${index * SENSORS_PER_TAB + n}`);
  await openLightTab(shown, (text) => {
    const [event, frame] = JSON.parse(text.slice(text.indexOf('['))) as [string, Frame | undefined];
    if (event === 'assets') for (const update of [updateOutline, updateCompany]) update();
    if (event === 'alarms') updateAlarms();
    if (!frame || frame.samples.length === 0) return;
    const now = Date.now();
    longest.gap = Math.max(longest.gap, now - (lastFrameAt ?? now));
    lastFrameAt = now;
    for (const { time } of frame.samples) longest.delay = Math.max(longest.delay, now - time);
  });
}

/** Returns the paths of the API calls that the tab made to show Home. */
async function showHome({ page }: RealTab): Promise<string[]> {
  const paths = new Set<string>();
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    if (request.resourceType() === 'fetch') paths.add(pathname + search);
  });
  await page.goto('/app/home');
  await page.locator('.sensor-card').first().waitFor();
  await sleep(1000);
  return [...paths];
}

/** Counts what a tab fetches and receives apart from frames, which come whether or not anything is edited. */
function countBytesBesideFrames(tab: RealTab): () => number {
  let frameBytes = 0;
  tab.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (/^42\d*\["frame"/.test(String(payload))) frameBytes += Buffer.byteLength(payload);
    }),
  );
  return () => tab.dataBytes() - frameBytes;
}

async function measureEdits(rig: Rig, tabs: RealTab[]): Promise<Table> {
  const { thrum, api, fleet } = rig;
  const [firstTab] = tabs;
  if (!firstTab) throw new Error('At least one tab must be real');
  const bytesBesideFrames = countBytesBesideFrames(firstTab);
  const [paths = []] = await Promise.all(tabs.map(showHome));
  const longest = nothingYet();
  for (let index = tabs.length; index < TABS; index++) await openLightTab(rig, index, paths, longest);
  const gateway = await thrum.connectGateway();
  const edits = editsOf(api, gateway, await api.get<PlantRecords>('/api/v2/plant'));

  const load = { isRunning: true };
  const reporting = (async () => {
    while (load.isRunning) await fleet.report(SENSORS, 1000);
  })();
  // Messages are acknowledged in order, so one that waits among the others shows how long they do.
  const probe = setInterval(() => {
    const sentAt = performance.now();
    const note = (): number => (longest.puback = Math.max(longest.puback, performance.now() - sentAt));
    gateway.publish('PROBE', { temperature: 50 }).then(note, note);
  }, PROBE_EVERY_MS);
  try {
    await sleep(WARM_UP_MS);
    const columns: Table = {};
    for (const [name, edit] of Object.entries(edits)) {
      Object.assign(longest, nothingYet());
      const [allBefore, besideBefore, start] = [firstTab.dataBytes(), bytesBesideFrames(), performance.now()];
      const cpuSince = watchCpu(thrum.pid());
      await edit();
      await sleep(SETTLE_MS);
      const beside = bytesBesideFrames() - besideBefore;
      columns[name] = {
        ...Object.fromEntries(
          Object.entries(FIGURES).map(([key, title]) => [title, longest[key as keyof Longest]]),
        ),
        'server CPU, % of a core': cpuSince().server,
        'a tab fetched, kB': beside / 1000,
        "a tab's frames, kB/s": (firstTab.dataBytes() - allBefore - beside) / (performance.now() - start),
      };
    }
    return columns;
  } finally {
    clearInterval(probe);
    load.isRunning = false;
    await reporting;
  }
}

function runEdits(setUp: SetUp): Promise<Table> {
  const work = async (rig: Rig): Promise<Table> => {
    rig.fleet.queueSecond(Date.now);
    await rig.waitUntilStored();
    const browser = await launchChromium();
    try {
      const openTab = await signInTabs(browser, rig.thrum);
      return await measureEdits(rig, await Promise.all(Array.from({ length: REAL_TABS }, openTab)));
    } finally {
      await browser.close();
    }
  };
  return withRig(setUp, SENSORS, work, SENSORS_PER_MACHINE);
}

/** Makes each kind of edit in turn, while 5,000 sensors report at 1 Hz and twenty tabs are open. */
export async function benchEdits(): Promise<Table> {
  const columns: Record<string, Column> = {};
  for (const setUp of setUps())
    for (const [edit, figures] of Object.entries(await runEdits(setUp)))
      for (const [title, figure] of Object.entries(figures))
        (columns[title] ??= {})[`${edit}, ${setUp.name}`] = figure;
  return columns;
}
