import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectSensor, HEALTHY, openSignedIn, sensorOn, useProduct } from './screen.ts';

const attributes = (page, name) =>
  page.locator(`[${name}]`).evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);
const expectGateways = (page, codes) => expect.poll(() => attributes(page, 'data-gateway')).toEqual(codes);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const choice = (page, name) => page.getByLabel(name, { exact: true });

describe.runIf(needs('chromium'))('the dashboard', () => {
  const product = useProduct();
  const FIRST_PAGE = ['GW-1', 'GW-2', 'GW-3', 'GW-4', 'GW-5'];

  beforeAll(async () => {
    for (let number = 1; number <= 7; number += 1) {
      const gateway = await product.thrum.connectGateway({ code: `GW-${number}` });
      const sensors = Array.from(
        { length: number === 7 ? 1000 : 2 },
        (_, index) => `S${number}-${index + 1}`,
      );
      await gateway.publishBatch(sensors.map((sensor) => ({ sensor, ...HEALTHY })));
    }
  });

  it('counts the plant, pages it by five gateways, and bounds a large gateway', async () => {
    const page = await openSignedIn(product);
    expect(await page.locator('[data-total=gateways] dd, [data-total=sensors] dd').allInnerTexts()).toEqual([
      '7',
      '1012',
    ]);
    await expectGateways(page, FIRST_PAGE);

    await button(page, 'Next page').click();
    await expectGateways(page, ['GW-6', 'GW-7']);
    const lastCard = () => page.locator('[data-sensor]').last().getAttribute('data-sensor');
    await expect.poll(lastCard).toBe('S7-60');
    await button(page, 'Show more (940 left)').click();
    await expect.poll(lastCard).toBe('S7-120');
    expect(await page.locator('[data-sensor]').count()).toBeLessThan(60);
    await page.goBack();
    await expectGateways(page, FIRST_PAGE);
  });

  it('filters on Apply, keeps the filter in the URL, clears lower levels, and resets', async () => {
    const page = await openSignedIn(product);
    await choice(page, 'Gateway').selectOption('GW-6');
    await choice(page, 'Sensor').selectOption('S6-2');
    await expectGateways(page, FIRST_PAGE);
    await button(page, 'Apply').click();
    await expectGateways(page, ['GW-6']);
    await page.reload();
    await expect.poll(() => attributes(page, 'data-sensor')).toEqual(['S6-2']);

    await choice(page, 'Gateway').selectOption('GW-2');
    expect(await choice(page, 'Sensor').inputValue()).toBe('');
    await choice(page, 'Area').selectOption({ label: 'Unassigned' });
    expect(await choice(page, 'Gateway').inputValue()).toBe('');
    await button(page, 'Reset').click();
    await expectGateways(page, FIRST_PAGE);

    await page.goto('/app/home?gateway=GW-1&sensor=S2-1');
    await expect.poll(() => page.locator('main').innerText()).toContain('No matching nodes found.');
  });

  it('finds a sensor from the keyboard', async () => {
    const page = await openSignedIn(product);
    await page.keyboard.press('/');
    await page.keyboard.type('s3-');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(() => new URL(page.url()).pathname).toBe('/app/area/unassigned/sensor/S3-2');
  });

  it('opens a gateway from the tree, and remembers what was expanded', async () => {
    const page = await openSignedIn(product);
    const tree = page.getByRole('navigation', { name: 'Assets' });
    await tree.getByRole('link', { name: 'GW-6' }).click();
    await expectGateways(page, ['GW-6']);
    await button(tree, 'Contents of GW-6').click();
    await page.reload();
    await tree.getByRole('link', { name: 'S6-1' }).click();
    await expect.poll(() => attributes(page, 'data-sensor')).toEqual(['S6-1']);
  });

  it("gives the reason for a '-', and ranks a hot, stopped machine first", async () => {
    const gateway = await product.thrum.connectGateway({ code: 'GW-2' });
    const page = await openSignedIn(product);
    await gateway.publish('S2-2', { temperature: 91, rms: 0, peak: 0 });
    await expectSensor(page, 'S2-2', '-, fresh');
    expect(await sensorOn(page, 'S2-2').innerText()).toContain(
      'Not judged: RMS vibration and peak vibration at zero.',
    );

    await page.getByRole('button', { name: /^Notifications/ }).click();
    await page
      .getByRole('dialog')
      .getByRole('link', { name: /^S2-2.*over its limit of 85.0 °C/ })
      .click();
    await page.locator('[data-alarm][data-state=unacknowledged]').waitFor();
    await expectSensor(page, 'S2-2', '-, fresh');
  });

  it('marks a gateway that has gone offline', async () => {
    const gateway = await product.thrum.connectGateway();
    const page = await openSignedIn(product);
    await gateway.client.publishAsync('thrum/plant/GW-1/_status', 'offline', { qos: 1 });
    await expect.poll(() => page.locator('[data-gateway=GW-1] > header').innerText()).toContain('Offline');
  });
});
