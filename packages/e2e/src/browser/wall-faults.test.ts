import { needs, startMosquitto } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { startTcpProxy } from './tcp-proxy.ts';
import { expectSensor, HEALTHY, keepPublishing, openPage, sensorOn, useProduct } from './screen.ts';
import { expectHeading, notices, openWall } from './wall.fixture.ts';

const ON_MOSQUITTO = {
  async start() {
    const mosquitto = await startMosquitto();
    return { services: { mosquitto }, settings: { THRUM_MQTT_URL: mosquitto.url } };
  },
};

describe.runIf(needs('chromium', 'mosquitto'))('a wall display in trouble', () => {
  const product = useProduct(ON_MOSQUITTO);

  async function openLive(options) {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'PUMP', HEALTHY);
    const wall = await openWall(product, options);
    await expectSensor(wall.page, 'PUMP', 'Good, fresh');
    return { ...wall, gateway };
  }

  async function expectLost(page) {
    await expect
      .poll(() => notices(page))
      .toEqual([expect.stringMatching(/server lost since \d\d:\d\d:\d\d/)]);
    expect(await page.locator('[data-fresh=true], [data-live=true]').count()).toBe(0);
    expect(await sensorOn(page, 'PUMP').innerText()).toContain('No server');
  }

  async function expectRecovered(page) {
    await expectSensor(page, 'PUMP', 'Good, fresh');
    await expect.poll(() => notices(page)).toEqual([]);
  }

  const countLoads = (page, loads = { count: 0 }) => (page.on('load', () => loads.count++), loads);

  it('shows a frozen link as lost, then recovers and shows the spike that it missed', async () => {
    const proxy = await startTcpProxy(product.thrum);
    const { page, gateway } = await openLive({ baseURL: proxy.url });
    const loads = countLoads(page);
    const sparkline = () => sensorOn(page, 'PUMP').locator('.wall-spark path').getAttribute('d');
    await expect.poll(sparkline).toMatch(/,50\.0/);

    proxy.hang();
    await expectLost(page);
    await gateway.publish('PUMP', { ...HEALTHY, rms: 40 });
    await gateway.publish('PUMP', HEALTHY);
    await proxy.resume();
    await expectRecovered(page);
    await expect.poll(sparkline).toMatch(/,-?0\.0/);
    expect(loads.count).toBe(0);
  });

  it('shows a killed server as lost, and reloads itself when a newer one comes back', async () => {
    const { page, gateway } = await openLive();
    const loads = countLoads(page);
    await gateway.publish('HOT', { ...HEALTHY, temperature: 120 });
    await page.locator('.wall-alarms[data-live=true] .wall-call', { hasText: 'HOT' }).waitFor();
    await product.thrum.kill();
    await expectLost(page);
    expect(await page.locator('.wall-alarms').innerText()).toMatch(/not live[^]+HOT/);

    await page.route('**/wall', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace('</head>', '<!-- /assets/newer.js --></head>'),
      });
    });
    await product.thrum.start();
    await expect.poll(() => loads.count).toBe(1);
    await expectRecovered(page);
  });

  it('names the broker while that is away', async () => {
    const { page } = await openLive();
    const { mosquitto } = product.thrum.services;
    await mosquitto.halt();
    await expect.poll(() => notices(page)).toEqual([expect.stringContaining('cannot reach the MQTT broker')]);
    await mosquitto.resume();
    await expectRecovered(page);
  });

  it.each([
    ['refused', (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')],
    ['left hanging', () => {}],
  ])('is live over long polling when WebSockets are %s', async (_, handle) => {
    let blocked = 0;
    const proxy = await startTcpProxy(product.thrum, (socket) => (blocked++, handle(socket)));
    const { page, gateway } = await openLive({ baseURL: proxy.url });
    expect(blocked).toBeGreaterThan(0);
    await gateway.publish('POLLED', { ...HEALTHY, rms: 6 });
    await expectSensor(page, 'POLLED', 'Satisfactory, fresh');
  });

  it('says so after a render error, and starts again', async () => {
    const { page } = await openLive();
    await page.evaluate(() => {
      const { formatToParts } = Intl.DateTimeFormat.prototype;
      globalThis.mend = () => (Intl.DateTimeFormat.prototype.formatToParts = formatToParts);
      Intl.DateTimeFormat.prototype.formatToParts = undefined;
    });
    await expectHeading(page, 'The display has stopped working');
    expect(await page.locator('[data-sensor]').count()).toBe(0);
    await page.evaluate(() => globalThis.mend());
    await expectSensor(page, 'PUMP', 'Good, fresh');
  });

  it('runs without the browser features that came after Chrome 94, and over plain HTTP stays awake by a video', async () => {
    const age = () => {
      for (const name of ['findLast', 'findLastIndex', 'toSorted', 'toReversed', 'with'])
        Reflect.deleteProperty(Array.prototype, name);
      for (const [owner, name] of [
        [globalThis, 'structuredClone'],
        [AbortSignal, 'timeout'],
        [Map, 'groupBy'],
        [Navigator.prototype, 'wakeLock'],
      ])
        Reflect.deleteProperty(owner, name);
    };
    const { page, change } = await openLive({ prepare: (tv) => tv.addInitScript(age) });
    await expect
      .poll(() => page.locator('video').evaluate((video) => !video.paused && video.readyState > 0))
      .toBe(true);

    // A pairing code proves that the HTTP client works in this browser too.
    await change('DELETE');
    await page.locator('[data-pairing-code]').waitFor();
  });

  it.each([
    ['is too old', {}, () => delete Object.hasOwn],
    ['runs no script', { javaScriptEnabled: false }, () => {}],
  ])('gives a message to a browser that %s', async (_, options, age) => {
    const page = await openPage(product, options);
    await page.addInitScript(age);
    await page.goto('/wall');
    expect(await page.getByText('This browser could not start the wall display').isVisible()).toBe(true);
  });
});
