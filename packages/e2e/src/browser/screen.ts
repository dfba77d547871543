import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { cheapenAdminPassword } from '../harness/cheap-password.ts';
import { ADMIN, launchChromium, startThrum } from '../harness/index.ts';

export const HEALTHY = { temperature: 54.2, rms: 2.1, peak: 3.4 };

const WAIT_MS = 20_000;

/** Starts the built product and a browser for the tests of one suite. */
export function useProduct(setUp, settings = () => ({})) {
  const product = {};
  beforeAll(async () => {
    product.browser = await launchChromium();
    product.thrum = await startThrum(setUp, { settings: settings() });
    cheapenAdminPassword(product.thrum);
  });
  afterAll(async () => {
    await product.browser?.close();
    await product.thrum?.stop();
  });
  return product;
}

/** Opens a page in a new browser profile. The test fails if a page throws or breaks the content security policy. */
export async function openPage({ browser, thrum }, options = {}) {
  const context = await browser.newContext({
    baseURL: thrum.url,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    // With no graphics card, the pulse of a loading page costs a tenth of a test's processor time.
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(WAIT_MS);
  const faults = [];
  context.on('weberror', (failure) => faults.push(failure.error().message));
  context.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

export async function submitSignIn(page, { username, password } = ADMIN) {
  await page.locator('[name=username]').fill(username);
  await page.locator('[name=password]').fill(password);
  await page.locator('[type=submit]').click();
}

/** Opens `path`, signs in on the way, and waits for the page. */
export async function openSignedIn(product, path = '/', options = {}) {
  const page = await openPage(product, options);
  await page.goto(path);
  await submitSignIn(page);
  await page.locator('#content h1').waitFor();
  return page;
}

export function sensorOn(page, code) {
  return page.locator(`[data-sensor=${JSON.stringify(code)}]`);
}

/** Waits until the page shows the sensor with this status and freshness. */
export function expectSensor(page, code, expected) {
  const read = () =>
    sensorOn(page, code).evaluate(
      ({ dataset }) => `${dataset.status}, ${dataset.fresh === 'true' ? 'fresh' : 'stale'}`,
    );
  return expect.poll(read).toBe(expected);
}

/** Records every HTTP request and every new socket from now on. */
export function recordRequests(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  page.on('websocket', (socket) => urls.push(socket.url()));
  return urls;
}

/** Publishes every second until the test ends. */
export async function keepPublishing(gateway, sensor, reading) {
  await gateway.publish(sensor, reading);
  const timer = setInterval(() => gateway.publish(sensor, reading).catch(() => {}), 1000);
  onTestFinished(() => clearInterval(timer));
}
