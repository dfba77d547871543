import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium, startThrum } from '../harness/index.ts';
import { importPlant, startReporting } from './plant.ts';

const SENSORS = 1000;
const ROTATION_S = 2;
const WARM_UP_MS = 60_000;
const STEADY_MS = 60_000;
const SOAK = { updates: 1_000_000, hertz: 8, longestMs: 30 * 60_000 };
const COLLECTIONS = 5;
const OVERVIEW = 'Benchmark';

/** Runs in the page: counts the samples that reach it, and the tasks over 50 ms. */
function instrument() {
  const probe = (globalThis.probe = { updates: 0, longTasks: [] });
  new PerformanceObserver((list) =>
    probe.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener(
        'message',
        ({ data }) => (probe.updates += data.split('"fresh_until"').length - 1),
      );
    }
  };
}

// Asked for by hand: Playwright's own waiting leaves its helpers in the page's heap.
async function until(page, isSo, argument, longestMs = 60_000) {
  const deadline = performance.now() + longestMs;
  while (!(await page.evaluate(isSo, argument))) {
    if (performance.now() > deadline) throw new Error(`The wall never got to ${isSo}`);
    await sleep(Math.min(2000, longestMs / 1000));
  }
}

const metricsOf = async (devtools) =>
  Object.fromEntries(
    (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
  );

/** Always as the overview comes round, since each page of the rotation has other tiles. */
async function weigh(page, devtools) {
  for (const isShown of [false, true])
    await until(page, ([title, shown]) => (document.querySelector('h1').textContent === title) === shown, [
      OVERVIEW,
      isShown,
    ]);
  await sleep(500);
  // Updates keep coming, so one reading may hold garbage made since the collection. The lightest holds least.
  const readings = [];
  while (readings.length < COLLECTIONS) {
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push(await metricsOf(devtools));
  }
  const [{ JSHeapUsedSize, Nodes, JSEventListeners }] = readings.sort(
    (one, other) => one.JSHeapUsedSize - other.JSHeapUsedSize,
  );
  return {
    'heap, kB': Math.round(JSHeapUsedSize / 1000),
    'DOM nodes': Nodes,
    'event listeners': JSEventListeners,
  };
}

async function watchSteadyState(page, devtools) {
  await page.evaluate(() => Object.assign(globalThis.probe, { updates: 0, longTasks: [] }));
  const before = await metricsOf(devtools);
  await sleep(STEADY_MS);
  const busyS = (await metricsOf(devtools)).TaskDuration - before.TaskDuration;
  const { updates, longTasks } = await page.evaluate(() => globalThis.probe);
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
  await until(page, (seen) => globalThis.probe.longTasks.length > seen, longTasks.length);
}

async function soak(page, devtools, load) {
  const before = await weigh(page, devtools);
  await page.evaluate(() => (globalThis.probe.updates = 0));
  load.hertz = SOAK.hertz;
  await until(page, (updates) => globalThis.probe.updates >= updates, SOAK.updates, SOAK.longestMs);
  load.hertz = 1;
  const after = await weigh(page, devtools);
  const change = (name) => Math.round(1000 * (after[name] / before[name] - 1)) / 10;
  console.table(
    Object.fromEntries(
      Object.keys(before).map((name) => [
        name,
        { 'after warm-up': before[name], 'after the soak': after[name], 'change, %': change(name) },
      ]),
    ),
  );
}

/** A stopped process keeps its connections open and says nothing, as a hung link does. */
async function timeToStale(page, thrum) {
  const start = performance.now();
  void thrum.kill('SIGSTOP');
  await until(
    page,
    () => document.querySelector('[data-cause=server]') && !document.querySelector('[data-fresh=true]'),
  );
  console.log(
    `Every value was stale, under the banner, ${Math.round(performance.now() - start)} ms after the server froze.`,
  );
}

export async function benchWall() {
  console.log(`\nA 1080p wall of ${SENSORS} sensors at 1 Hz, turning every ${ROTATION_S} s`);
  const [thrum, browser] = [await startThrum(), await launchChromium()];
  try {
    const api = await thrum.signIn();
    await importPlant(api, SENSORS);
    const load = startReporting(await thrum.connectGateway(), SENSORS);
    const { url } = await api.post('/api/v2/displays', { name: OVERVIEW, rotation_s: ROTATION_S });
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(`globalThis.__name = (named) => named; (${instrument})()`);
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
