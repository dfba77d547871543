import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { launchChromium, startThrum, type Thrum } from '../harness/index.ts';
import { importPlant, startReporting, type Reporting } from './plant.ts';
import { until } from './until.ts';

const SENSORS = 1000;
const ROTATION_S = 2;
const WARM_UP_MS = 60_000;
const STEADY_MS = 60_000;
const SOAK = { updates: 1_000_000, hertz: 8, timeoutMs: 30 * 60_000 };
const COLLECTIONS = 5;
const POLL_MS = 60;
const OVERVIEW = 'Benchmark';

// These two exist only in the page, where the functions given to `page.evaluate` run. wall-probe.js sets `probe`.
declare const probe: { updates: number; longTasks: number[] };
declare const document: { querySelector(selector: string): { textContent: string } | null };

type Metrics = Record<'JSHeapUsedSize' | 'Nodes' | 'JSEventListeners' | 'TaskDuration', number>;

async function readMetrics(devtools: CDPSession): Promise<Metrics> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value])) as Metrics;
}

/** Each page of the rotation has different tiles, so memory is always measured just as the overview appears. */
async function measureMemory(page: Page, devtools: CDPSession): Promise<Record<string, number>> {
  // Playwright's own waiting would leave its helpers in the page's heap.
  const isOverview = (): Promise<boolean> =>
    page.evaluate((title) => document.querySelector('h1')?.textContent === title, OVERVIEW);
  await until('the wall has left the overview', async () => !(await isOverview()), POLL_MS);
  await until('the wall shows the overview', isOverview, POLL_MS);
  await sleep(500);
  // Updates keep coming, so one reading may hold garbage made since the collection. The smallest holds the least.
  const readings = [];
  while (readings.length < COLLECTIONS) {
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push(await readMetrics(devtools));
  }
  const { JSHeapUsedSize, Nodes, JSEventListeners } = readings.reduce((one, other) =>
    other.JSHeapUsedSize < one.JSHeapUsedSize ? other : one,
  );
  return {
    'heap, kB': Math.round(JSHeapUsedSize / 1000),
    'DOM nodes': Nodes,
    'event listeners': JSEventListeners,
  };
}

async function watchSteadyState(page: Page, devtools: CDPSession): Promise<void> {
  await page.evaluate(() => Object.assign(probe, { updates: 0, longTasks: [] }));
  const before = await readMetrics(devtools);
  await sleep(STEADY_MS);
  const busyS = (await readMetrics(devtools)).TaskDuration - before.TaskDuration;
  const { updates, longTasks } = await page.evaluate(() => probe);
  console.table({
    'updates a second': Math.round(updates / (STEADY_MS / 1000)),
    'tasks over 50 ms': longTasks.length,
    'the longest of them, ms': Math.max(0, ...longTasks),
    'main thread busy, %': Math.round((100_000 * busyS) / STEADY_MS),
  });

  // A count of none means something only if a long task would have been seen.
  await page.evaluate(
    'setTimeout(() => { for (const end = performance.now() + 60; performance.now() < end; ); })',
  );
  await until(
    'the probe has seen a long task',
    () => page.evaluate((seen) => probe.longTasks.length > seen, longTasks.length),
    POLL_MS,
  );
}

async function soak(page: Page, devtools: CDPSession, load: Reporting): Promise<void> {
  const before = await measureMemory(page, devtools);
  await page.evaluate(() => (probe.updates = 0));
  load.hertz = SOAK.hertz;
  await until(
    'the soak is over',
    async () => (await page.evaluate(() => probe.updates)) >= SOAK.updates,
    2000,
    SOAK.timeoutMs,
  );
  load.hertz = 1;
  const after = await measureMemory(page, devtools);
  const change = (name: string): number =>
    Math.round(1000 * (Number(after[name]) / Number(before[name]) - 1)) / 10;
  console.table(
    Object.fromEntries(
      Object.keys(before).map((name) => [
        name,
        { 'after warm-up': before[name], 'after the soak': after[name], 'change, %': change(name) },
      ]),
    ),
  );
}

/** A stopped process keeps its connections open and sends nothing, as a hung link does. */
async function timeToStale(page: Page, thrum: Thrum): Promise<void> {
  const start = performance.now();
  void thrum.kill('SIGSTOP');
  await until(
    'every value is stale',
    () =>
      page.evaluate(
        () => !!document.querySelector('[data-cause=server]') && !document.querySelector('[data-fresh=true]'),
      ),
    POLL_MS,
  );
  console.log(
    `Every value was stale, under the banner, ${Math.round(performance.now() - start)} ms after the server froze.`,
  );
}

export async function benchWall(): Promise<undefined> {
  console.log(`\nA 1080p wall of ${SENSORS} sensors at 1 Hz, turning every ${ROTATION_S} s`);
  const [thrum, browser] = [await startThrum(), await launchChromium()];
  try {
    const api = await thrum.signIn();
    await importPlant(api, SENSORS);
    const load = startReporting(await thrum.connectGateway(), SENSORS);
    const { url } = await api.post<{ url: string }>('/api/v2/displays', {
      name: OVERVIEW,
      rotation_s: ROTATION_S,
    });
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript({ path: join(import.meta.dirname, 'wall-probe.js') });
    await page.goto(url);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');

    await sleep(WARM_UP_MS);
    await watchSteadyState(page, devtools);
    await soak(page, devtools, load);
    await load.stop();
    await timeToStale(page, thrum);
  } finally {
    await browser.close();
    await thrum.stop();
  }
}
