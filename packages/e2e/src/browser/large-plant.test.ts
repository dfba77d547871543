import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectSensor, HEALTHY, openSignedIn, recordRequests, sensorOn, useProduct } from './screen.ts';

const SENSORS = 400;
const TABLE = '/app/company/plant/table';

const sensorsIn = (page) =>
  page.locator('[data-sensor]').evaluateAll((all) => all.map(({ dataset }) => dataset.sensor));

describe.runIf(needs('chromium'))('a tab on a large plant', () => {
  const product = useProduct();
  let gateway;

  beforeAll(async () => {
    gateway = await product.thrum.connectGateway();
    const codes = Array.from({ length: SENSORS }, (_, n) => `S${n}`);
    // With a minute between readings, the sensors stay fresh throughout.
    for (const half of [codes.slice(0, SENSORS / 2), codes.slice(SENSORS / 2)])
      await gateway.publishAtInterval(half, 60_000, HEALTHY);
  });

  it('follows a sensor that is not on screen in its totals and its list of faults, without its values', async () => {
    const page = await openSignedIn(product);
    const received = [];
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
    await page.reload();
    const total = (standing) => page.locator(`[data-total=${standing}] dd`).innerText();
    await expect.poll(() => total('Good')).toBe('400');

    await gateway.publish('S399', { rms: 17.77 });
    await expect.poll(() => total('Unsatisfactory')).toBe('1');
    expect(await total('Good')).toBe('399');
    expect(received.join()).toContain('Unsatisfactory');
    expect(received.join()).not.toContain('17.77');

    await page.goto('/app/company/plant/fault');
    await expect.poll(() => sensorOn(page, 'S399').innerText()).toContain('17.77');
    await gateway.publish('S399', HEALTHY);
    await gateway.publish('S398', { temperature: 80 });
    await expect.poll(() => sensorsIn(page)).toEqual(['S398']);
  });

  it('sorts the table by values that it never received, and scrolls to the end on the same socket', async () => {
    await gateway.publish('S300', { peak: 3.91 });
    await gateway.publish('S200', { peak: 1.11 });
    const page = await openSignedIn(product, `${TABLE}?sort=peak`);
    await expect.poll(async () => (await sensorsIn(page))[0]).toBe('S300');
    expect((await sensorsIn(page)).length).toBeLessThan(40);
    expect((await sensorsIn(page)).at(-1)).toBe('S200');

    const requests = recordRequests(page);
    await page.evaluate('scrollTo(0, document.body.scrollHeight)');
    await expect.poll(() => sensorOn(page, 'S390').innerText()).toContain('54.2');
    await gateway.publish('S390', { temperature: 55.5 });
    await expect.poll(() => sensorOn(page, 'S390').innerText()).toContain('55.5');
    await expectSensor(page, 'S390', 'Good, fresh');
    expect(requests.filter((url) => !url.includes('/alarm') && !url.includes('/service'))).toEqual([]);
  });

  it('reaches the cards in turn by keyboard, from either end', async () => {
    const page = await openSignedIn(product);
    const focusedCard = () => page.locator('[data-sensor]:has(:focus)').getAttribute('data-sensor');
    await page
      .getByRole('button', { name: /^Show more/ })
      .last()
      .focus();
    for (let card = 0; card < 20; card++) await page.keyboard.press('Shift+Tab');
    expect(await focusedCard()).toBe('S40');
    await page.getByRole('button', { name: 'Reset' }).focus();
    for (let card = 0; card < 20; card++) await page.keyboard.press('Tab');
    expect(await focusedCard()).toBe('S19');
  });

  it('reaches the rows in turn by keyboard, and fits a phone', async () => {
    const page = await openSignedIn(product, `${TABLE}?sort=sensor`, {
      viewport: { width: 360, height: 740 },
    });
    await sensorOn(page, 'S0').getByRole('link').focus();
    for (let row = 0; row < 30; row++) await page.keyboard.press('Tab');
    expect(await page.locator(':focus').innerText()).toBe('S30');
    const table = page.locator('.data-table');
    expect(await table.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  });
});
