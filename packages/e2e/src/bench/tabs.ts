import { setTimeout as sleep } from 'node:timers/promises';
import type { AssetNode } from '@thrum/protocol';
import { EMBEDDED, launchChromium } from '../harness/index.ts';
import { SENSORS } from './load.ts';
import { signInTabs, type RealTab } from './real-tab.ts';
import { withRig } from './rig.ts';
import type { Column, Table } from './table.ts';

const SENSORS_PER_MACHINE = 4;
const WARM_UP_MS = 5000;
const SETTLE_MS = 2000;
const STEADY_MS = 10_000;
const LOAD_STEP_MS = 1000;

// These exist only in the page, where the function given to `waitForFunction` runs.
declare const document: { querySelector(selector: string): unknown };

/** A page counts as shown once it has an element that matches `shown`, which takes live data to draw. */
const PAGES = {
  Home: { path: '/app/home', shown: '.sensor-card .metric[data-standing=Good]' },
  'One sensor': {
    path: '/app/area/{area}/sensor/S1',
    shown: '#content:has(.metric[data-standing=Good]) .recharts-surface',
  },
  Devices: { path: '/app/devices', shown: '[data-connection=connected]' },
  Table: { path: '/app/company/plant/table', shown: 'tr .inline-value[data-standing=Good]' },
  Overview: { path: '/app/system-overview', shown: '.chip[data-fresh=true]' },
};
type Visit = (typeof PAGES)[keyof typeof PAGES];

/** The time is read in the page, whose clock starts with the navigation. */
async function timeUntilShown({ page }: RealTab, { path, shown }: Visit): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' });
  const time = await page.waitForFunction(
    (selector) => (document.querySelector(selector) ? performance.now() : 0),
    shown,
  );
  return time.jsonValue();
}

async function measure(tab: RealTab, visit: Visit): Promise<Column> {
  const firstMs = await timeUntilShown(tab, visit);
  await sleep(SETTLE_MS);
  const [fetched, before, start] = [tab.dataBytes(), await tab.busySeconds(), performance.now()];
  await sleep(STEADY_MS);
  const after = await tab.busySeconds();
  const seconds = (performance.now() - start) / 1000;
  const received = tab.dataBytes() - fetched;
  await tab.page.goto('about:blank');
  return {
    'Data fetched until 2 s after it is shown, kB': fetched / 1000,
    'Shown after, with an empty cache, ms': firstMs,
    "Shown after, with the app's files cached, ms": await timeUntilShown(tab, visit),
    'Then received, kB/s': received / 1000 / seconds,
    'Main thread busy, %': (100 * (after.clock - before.clock)) / seconds,
    'Main thread on a core, %': (100 * (after.cpu - before.cpu)) / seconds,
  };
}

/** Opens each page in a real tab, one at a time, while every sensor of a large plant reports at 1 Hz. */
export function benchTabs(): Promise<Table> {
  return withRig(
    EMBEDDED,
    SENSORS,
    async ({ thrum, api, fleet, waitUntilStored }) => {
      const [root] = await api.post<AssetNode[]>('/api/v2/Assets');
      const area =
        root?.children[0]?.children.find(({ node_name }) => node_name === 'Area 1')?.node_code ?? '';
      fleet.queueSecond(Date.now);
      await waitUntilStored();
      const browser = await launchChromium();
      const load = { isRunning: true };
      const reporting = (async () => {
        while (load.isRunning) await fleet.report(SENSORS, LOAD_STEP_MS);
      })();
      try {
        const openTab = await signInTabs(browser, thrum);
        await sleep(WARM_UP_MS);
        const columns: Table = {};
        for (const [name, visit] of Object.entries(PAGES)) {
          const tab = await openTab();
          columns[name] = await measure(tab, { ...visit, path: visit.path.replace('{area}', area) });
          await tab.close();
        }
        return columns;
      } finally {
        load.isRunning = false;
        await reporting;
        await browser.close();
      }
    },
    SENSORS_PER_MACHINE,
  );
}
