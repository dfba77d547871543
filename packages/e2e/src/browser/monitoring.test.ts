import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectSensor, HEALTHY, keepPublishing, openSignedIn, sensorOn, useProduct } from './screen.ts';

const STRICT_RMS = { rms: { maxGood: 0.5, maxSat: 1, maxUnsat: 2 } };

const shownSensors = (page) =>
  page.locator('[data-sensor]').evaluateAll((all) => all.map(({ dataset }) => dataset.sensor));
const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const address = (page) => page.url().replace(new URL(page.url()).origin, '');

describe.runIf(needs('chromium'))('watching a plant', () => {
  const product = useProduct();
  let api, gateway;

  beforeAll(async () => {
    api = await product.thrum.signIn();
    gateway = await product.thrum.connectGateway();
  });

  /** Each test gets an area of its own, so that no test sees another's sensors or limits. */
  async function newMachine(name, sensors) {
    const create = async (collection, fields) =>
      (await api.post(`/data/api/v1/${collection}/`, { location: 'Bay 1', ...fields })).data.uuid;
    const area = await create('areas', { name });
    const device = await create(`${area}/devices`, { name: `${name} pump`, type: 'Electric Actuator' });
    const actuator = await create(`${device}/actuators`, {
      name: 'Motor',
      type: 'Induction',
      series: 'IM-1',
    });
    for (const [uuid, fields] of Object.entries(sensors))
      await create(`${actuator}/sensors`, { uuid, name: uuid, ...fields });
    return { area, device, actuator };
  }

  it('recolours a sensor when a limit changes, with no new reading, and says where the limit is set', async () => {
    const { area, device } = await newMachine('Mill', { MILL: { interval: 600_000 } });
    await gateway.publish('MILL', HEALTHY);
    const page = await openSignedIn(product, `/app/device/${device}/sensor/MILL`);
    await expectSensor(page, 'MILL', 'Good, fresh');

    await api.request('PUT', `/api/v2/thresholds/area/${area}`, STRICT_RMS);
    await expectSensor(page, 'MILL', 'Unsatisfactory, fresh');
    await expectText(sensorOn(page, 'MILL'), 'RMS vibration is above 2 mm/s.');
    await link(page, 'Alarms and limits').click();
    await expectText(page.locator('[data-limits=rms]'), 'Set on the area Mill');

    await expectText(page.locator('[data-alarm]'), 'over its limit of 2.00 mm/s');
    await api.request('PUT', '/api/v2/thresholds/sensor/MILL', {
      rms: { maxGood: 3, maxSat: 4, maxUnsat: 5 },
    });
    await expectSensor(page, 'MILL', 'Good, fresh');
  });

  it('does not miss a limit that changes while the plant is loading', async () => {
    const { device } = await newMachine('Kiln', { KILN: { interval: 600_000 } });
    await gateway.publish('KILN', HEALTHY);
    const page = await openSignedIn(product, '/app/sensor/KILN');
    const changeMeanwhile = async (route) => {
      const response = await route.fetch();
      await api.request('PUT', `/api/v2/thresholds/machine/${device}`, STRICT_RMS);
      await page.waitForTimeout(300);
      await route.fulfill({ response });
    };
    await page.route('**/api/v2/outline*', changeMeanwhile, { times: 1 });
    await page.reload();
    await expectSensor(page, 'KILN', 'Unsatisfactory, fresh');
  });

  it('awaits a sensor of another parameter, then evaluates and charts it by its range', async () => {
    const { area } = await newMachine('Store', {
      DAMP: {
        type: 'humidity',
        unit: [{ name: 'humidity', unit: '%' }],
        threshold: [{ name: 'humidity', min: 30, max: 60 }],
      },
    });
    const page = await openSignedIn(product, `/app/home?area=${area}`);
    await expectText(sensorOn(page.locator('[data-unheard]'), 'DAMP'), 'thrum/plant/{gateway}/DAMP');
    await link(page.getByRole('navigation', { name: 'Assets' }), 'DAMP').waitFor();

    await keepPublishing(gateway, 'DAMP', { humidity: 12.5, sound: 48 });
    await expectSensor(page, 'DAMP', 'Unsatisfactory, fresh');
    await expectText(sensorOn(page, 'DAMP'), /humidity\s+12\.50\s+%.*humidity is below 30 %\./s);
    await link(page, 'Detail of DAMP').click();
    for (const name of ['humidity', 'sound'])
      await expect.poll(() => page.locator(`[data-trend=${name}] .recharts-reference-line`).count()).toBe(2);
    expect(await page.locator('[data-trend]').count()).toBe(2);
  });

  it('keeps the rows of the table still while values change, and its sort in the address', async () => {
    const { area } = await newMachine('Yard', { A: {}, B: {}, C: {} });
    for (const [sensor, temperature] of Object.entries({ A: 40, B: 80, C: 50 }))
      await gateway.publish(sensor, { ...HEALTHY, temperature });
    const page = await openSignedIn(product, `/app/area/${area}`);
    await link(page, 'Table').click();
    await page.getByRole('button', { name: 'Temperature' }).click();
    await expect.poll(() => shownSensors(page)).toEqual(['B', 'C', 'A']);
    expect(address(page)).toBe(`/app/company/plant/table?area=${area}&sort=temperature&order=desc`);

    await gateway.publish('A', { ...HEALTHY, temperature: 99 });
    await expectText(sensorOn(page, 'A'), '99.0');
    expect(await shownSensors(page)).toEqual(['B', 'C', 'A']);
    await page.getByRole('button', { name: 'Sort again' }).click();
    await expect.poll(() => shownSensors(page)).toEqual(['A', 'B', 'C']);
  });

  it('sorts the table although the tab was reconnecting when it asked', async () => {
    const { area } = await newMachine('Shed', { COLD: {}, HOT: {} });
    for (const [sensor, temperature] of Object.entries({ COLD: 40, HOT: 60 }))
      await gateway.publish(sensor, { ...HEALTHY, temperature });
    const page = await openSignedIn(product);
    let hasDropped = false;
    await page.routeWebSocket(/socket\.io/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (hasDropped || !String(message).includes('sort_keys')) return server.send(message);
        hasDropped = true;
        return socket.close();
      });
    });
    await page.goto(`/app/company/plant/table?area=${area}`);
    await expectSensor(page, 'HOT', 'Good, fresh');
    await page.getByRole('button', { name: 'Temperature' }).click();
    await expect.poll(() => shownSensors(page)).toEqual(['HOT', 'COLD']);
    expect(hasDropped).toBe(true);
  });

  it('lists raw readings newest first in UTC, however dense, and pages back through history', async () => {
    const { area } = await newMachine('Dock', { FAST: {} });
    const start = Date.now() - 3 * 86_400_000;
    const rows = Array.from({ length: 3000 }, (_, index) => ({
      sensor: 'FAST',
      time: start + index * 10,
      temperature: index,
    }));
    for (let first = 0; first < rows.length; first += 1000)
      await gateway.publishBatch(rows.slice(first, first + 1000));
    const page = await openSignedIn(product, `/app/area/${area}/sensor/FAST/table`);
    const readings = page.locator('[data-reading]');
    const utc = new Date(rows.at(-1).time).toISOString().slice(0, 19).replace('T', ' ');
    await expectText(readings.first(), new RegExp(`^${utc}.*2999$`, 's'));
    await gateway.publish('FAST', { temperature: 1.23456 });
    await expectText(readings.first(), /1\.23456$/);

    await link(page, 'History').click();
    await expectText(page.locator('.trend-statistics'), /Maximum\s+2999\.0.*3,001/s);
    await page.getByRole('button', { name: 'Older' }).click();
    await expectText(readings.last(), /2901$/);
    expect(await readings.count()).toBe(50);
    await page.getByRole('button', { name: 'Newer' }).click();
    await expectText(readings.last(), /2951$/);
  });

  it("opens a parameter by the company's uuid, keeps the selection, and refuses unknown ids", async () => {
    const { area, device, actuator } = await newMachine('Quay', { QUAY: {} });
    const [{ uuid }] = (await api.get('/data/api/v1/companies')).data;
    const below = `/area/${area}/actuator/${device}/type/${actuator}/sensor/QUAY`;
    const page = await openSignedIn(product, `/app/company/${uuid}${below}/101`);
    await page.locator('[data-trend=rms]').waitFor();
    expect(address(page)).toBe(`/app/company/plant${below}/101`);
    await expect
      .poll(() => page.evaluate(() => ({ ...sessionStorage })))
      .toMatchObject({ company: 'plant', area, device, actuator, sensor: 'QUAY', parameter: '101' });

    await link(page, 'System Overview').click();
    await page.locator(`[data-machine="${device}"] [aria-current]`).waitFor();
    expect(await shownSensors(page)).toEqual(['QUAY']);

    for (const path of ['/app/company/none/table', '/app/device/none/sensor/QUAY', '/app/sensor/QUAY/none']) {
      await page.goto(path);
      await expectText(page.locator('[data-page=not-found]'), 'Page not found');
    }
  });

  it('prints a long list without gaps, and says how many sensors it leaves out', async () => {
    const bulk = await product.thrum.connectGateway();
    await bulk.publishBatch(Array.from({ length: 150 }, (_, n) => ({ sensor: `BULK${n}`, ...HEALTHY })));
    const page = await openSignedIn(product);
    for (const [path, selector] of [
      ['/app/home', '.gateway:has([data-sensor^=BULK])'],
      ['/app/company/plant/table', '.sensor-table'],
    ]) {
      await page.emulateMedia({ media: null });
      await page.goto(path);
      const list = page.locator(selector).first();
      const line = list.locator('.left-out-of-print');
      await list.locator('[data-sensor]').first().waitFor();
      expect(await line.isVisible()).toBe(false);
      await page.emulateMedia({ media: 'print' });
      await line.waitFor();
      const printed = await list.evaluate((element) => {
        const boxes = [...element.querySelectorAll('[data-index]')].map((row) => row.getBoundingClientRect());
        return {
          text: element.querySelector('.left-out-of-print').textContent,
          drawn: element.querySelectorAll('[data-sensor]').length,
          gap: Math.max(0, ...boxes.slice(1).map(({ top }, at) => top - boxes[at].bottom)),
        };
      });
      const [, left, total] = /leaves out (\d+) of these (\d+) sensors.*Report/
        .exec(printed.text)
        .map(Number);
      expect(total).toBeGreaterThanOrEqual(150);
      expect(left + printed.drawn).toBe(total);
      expect(printed.gap).toBeLessThan(20);
    }
  });
});
