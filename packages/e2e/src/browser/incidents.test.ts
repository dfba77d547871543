import { readFile } from 'node:fs/promises';
import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { HEALTHY, openSignedIn, useProduct } from './screen.ts';
import { openWall } from './wall.fixture.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);
const states = (page) =>
  page.locator('[data-alarm]').evaluateAll((all) => all.map(({ dataset }) => dataset.state));

describe.runIf(needs('chromium'))('handling alarms', () => {
  const product = useProduct();
  let api, gateway;

  beforeAll(async () => {
    api = await product.thrum.signIn();
    gateway = await product.thrum.connectGateway();
    await api.request('PUT', '/api/v2/alarm-settings', { on_delay_s: 0, off_delay_s: 0 });
  });

  it('takes an alarm from its link to a repair, on a phone', async () => {
    await gateway.publish('PUMP', { ...HEALTHY, rms: 12 });
    const [{ id }] = (await api.get('/api/v2/alarms?sensor=PUMP')).alarms;
    const page = await openSignedIn(product, `/app/incidents/${id}`, {
      viewport: { width: 360, height: 740 },
    });
    await page.locator('[data-trend=rms] .plot-note').waitFor();
    await page.getByLabel('Comment (optional)').fill('<b>On my way</b>');
    await button(page, 'Acknowledge').click();
    await expectText(page.locator('[data-event=acknowledged]'), '<b>On my way</b>');

    const dialog = page.getByRole('dialog');
    for (const [opener, submit, state] of [
      ['Shelve', 'Shelve', 'shelved'],
      ['Take sensor out of service', 'Take out of service', 'out-of-service'],
    ]) {
      await button(page, opener).click();
      await button(dialog, submit).click();
      await expect.poll(() => states(page)).toEqual([state]);
    }
    await button(page, 'Record repair').click();
    await page.getByLabel('What was done').fill('Bearing replaced');
    await button(dialog, 'Record repair').click();
    await expect.poll(() => states(page)).toEqual(['closed']);
    await gateway.publish('PUMP', HEALTHY);
    await expectText(page.locator('[data-repaired=rms]'), /12\.00 mm\/s.*2\.10 mm\/s/s);
  });

  it('gives the present and the worst value as they change, with digits that differ from the limit', async () => {
    await gateway.publish('KILN', { temperature: 85.01 });
    const [{ id }] = (await api.get('/api/v2/alarms?sensor=KILN')).alarms;
    const pages = [
      await openSignedIn(product, '/app/incidents'),
      await openSignedIn(product, `/app/incidents/${id}`),
    ];
    const wall = (await openWall(product)).page;
    async function expectEverywhere(words, onWall) {
      await expectText(wall.locator(`[data-alarm="${id}"]`), onWall);
      for (const page of pages) await expectText(page.locator(`[data-alarm="${id}"]`), words);
    }
    await expectEverywhere('85.01 °C; reached 85.01 °C, over its limit of 85 °C', 'worst 85.01 · limit 85');
    for (const temperature of [98.2, 97]) await gateway.publish('KILN', { temperature });
    await expectEverywhere(
      /Temperature (now|last read) 97.0 °C; reached 98.2 °C, over its limit of 85.0 °C/,
      '97.0 °C · worst 98.2 · limit 85.0',
    );
    await api.post(`/api/v2/alarms/${id}/repair`, { comment: 'Cooled' });
    await gateway.publish('KILN', HEALTHY);
  });

  it('lists alarms as they come, acknowledges and exports those filtered, and says so when it is not live', async () => {
    const page = await openSignedIn(product, '/app/incidents?kind=limit');
    await gateway.publish('FAN', { temperature: 99, rms: 12, peak: 9 });
    await expect.poll(() => states(page)).toEqual(Array(3).fill('unacknowledged'));
    await page.getByLabel('Severity').selectOption('warning');
    await page.waitForURL('/app/incidents?kind=limit&severity=warning');
    await expect.poll(() => states(page)).toHaveLength(1);
    await page.getByLabel('Select all').check();
    await button(page, 'Acknowledge 1').click();
    await button(page.getByRole('dialog'), 'Acknowledge').click();
    await button(page, 'Notifications: 2').waitFor();

    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(
      /cause,worst,latest,.*\r\n.*,warning,acknowledged,.*,FAN,.*\r\n$/,
    );

    await page.context().setOffline(true);
    await page.locator('[data-alarm][data-current=false]').waitFor();
    await gateway.publish('FAN', HEALTHY);
    await page.context().setOffline(false);
    await page.getByText('No alarm matches.').waitFor();
  });

  it('repairs what is ticked, and leaves the other alarms active', async () => {
    await gateway.publish('PRESS', { temperature: 99, rms: 12, sound: 140 });
    const standing = async () => (await api.get('/api/v2/alarms?sensor=PRESS&state=active')).alarms;
    const { id } = (await standing()).find(({ data_index }) => data_index === 101);
    const page = await openSignedIn(product, `/app/incidents/${id}`);
    await button(page, 'Record repair').click();
    await page.getByLabel('What was done').fill('Bearing replaced');
    await page.getByRole('checkbox', { name: /^Temperature/ }).check();
    await button(page.getByRole('dialog'), 'Record repair').click();
    await expect.poll(standing).toMatchObject([{ data_index: 'sound' }]);
  });
});
