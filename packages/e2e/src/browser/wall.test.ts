import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { seriousFindings } from './axe.ts';
import { buttonOn, fillIn, openDialog, runDialog } from './hierarchy.fixture.ts';
import {
  expectSensor,
  HEALTHY,
  keepPublishing,
  openPage,
  openSignedIn,
  sensorOn,
  useProduct,
} from './screen.ts';
import { expectHeading, FULL_HD, notices, openWall, overflowing } from './wall.fixture.ts';

describe.runIf(needs('chromium'))('a wall display', () => {
  const product = useProduct();

  it('is paired by its code, follows its settings, outlasts a power cut, and goes blank when revoked', async () => {
    await keepPublishing(await product.thrum.connectGateway(), 'FAN', HEALTHY);
    const tv = await openPage(product, { viewport: FULL_HD });
    await tv.goto('/wall');
    const settings = await openSignedIn(product, '/app/setting/displays');
    const dialog = await openDialog(settings, 'Create display');
    await fillIn(dialog, {
      name: '<b>Line 1</b>',
      pairing_code: await tv.locator('[data-pairing-code]').innerText(),
    });
    await dialog.locator('[type=submit]').click();
    await buttonOn(dialog, 'Done').click();
    await expectSensor(tv, 'FAN', 'Good, fresh');
    await expectHeading(tv, '<b>Line 1</b>');
    await settings.locator('[data-online=true]').waitFor();

    await runDialog(settings, 'Edit display: <b>Line 1</b>', {
      language: { label: '日本語' },
      theme: { label: 'Light' },
    });
    await expect.poll(() => sensorOn(tv, 'FAN').innerText()).toContain('良好');
    expect(await tv.locator('html').getAttribute('data-theme')).toBe('light');

    await tv.goto('about:blank');
    await settings.locator('[data-online=false]').waitFor();
    await tv.goto('/wall');
    await expectSensor(tv, 'FAN', 'Good, fresh');

    await runDialog(settings, 'Delete display: <b>Line 1</b>');
    await expectHeading(tv, 'このディスプレイのアクセスは取り消されました');
    expect(await tv.locator('body').innerText()).not.toMatch(/FAN|Line 1/);
  });

  it('shows no readings on a revoked link, and keeps a pairing that is made there', async () => {
    const { page, api, change } = await openWall(product);
    await sensorOn(page, 'FAN').waitFor();
    await change('DELETE');
    await expectHeading(page, 'This display’s access has been revoked');
    expect(await page.locator('[data-sensor]').count()).toBe(0);

    await page.reload();
    await api.post('/api/v2/displays', {
      name: 'Again',
      pairing_code: await page.locator('[data-pairing-code]').innerText(),
    });
    await expectHeading(page, 'Again');
    await page.reload();
    await expectHeading(page, 'Again');
  });

  it('tells a silent sensor from a silent gateway, on the plant’s clock whatever the TV’s says', async () => {
    const [well, dead] = [
      await product.thrum.connectGateway(),
      await product.thrum.connectGateway({ code: 'GW-DEAD' }),
    ];
    // The sensors report hourly, so that no silent alarm falls due during the later tests.
    const [hour, past] = [3_600_000, { ...HEALTHY, time: Date.now() - 5 * 3_600_000 }];
    await keepPublishing(well, 'FAN', HEALTHY);
    await Promise.all([
      well.publishAtInterval(['QUIET'], hour, past),
      dead.publishAtInterval(['CUT-1', 'CUT-2'], hour, past),
    ]);
    const { page, api } = await openWall(product, {
      timezoneId: 'America/Lima',
      prepare: (tv) => tv.clock.setSystemTime(Date.UTC(2015, 0, 1)),
    });
    await api.request('PUT', '/api/v2/company', { time_zone: 'Asia/Tokyo' });

    await expectSensor(page, 'FAN', 'Good, fresh');
    expect(await sensorOn(page, 'QUIET').innerText()).toMatch(/Sensor silent\s+5 ?h(r)?\.? ago/);
    expect(await sensorOn(page, 'CUT-1').innerText()).toContain('Gateway silent');
    expect(await notices(page)).toEqual([expect.stringMatching(/^Gateway silent\s+GW-DEAD$/)]);
    const inTokyo = () => new Date().toLocaleTimeString('en-GB', { timeZone: 'Asia/Tokyo' }).slice(0, 5);
    await expect
      .poll(async () => (await page.locator('.wall-clock').innerText()).startsWith(inTokyo()))
      .toBe(true);
  });

  it('rolls a large plant up, worst first, fits any screen, and rotates through its areas', async () => {
    const api = await product.thrum.signIn();
    const area = (await api.post('/data/api/v1/areas/', { name: 'Boiler house' })).data.uuid;
    const gateway = await product.thrum.connectGateway({ code: 'GW-MANY' });
    const valuesAt = (n) => ({
      ...HEALTHY,
      ...(n === 299 && { peak: 1234.5, temperature: 100.5 }),
      ...(n === 7 && { rms: 6 }),
    });
    await gateway.publishBatch(Array.from({ length: 300 }, (_, n) => ({ sensor: `M${n}`, ...valuesAt(n) })));
    await api.request('PATCH', '/api/v2/gateways/GW-MANY', { area });
    await keepPublishing(gateway, 'M299', valuesAt(299));
    await keepPublishing(gateway, 'M7', valuesAt(7));

    const { page, change } = await openWall(product, { display: { areas: [area] } });
    await expectSensor(page, 'M299', 'Unsatisfactory, fresh');
    await page.locator('.wall-call').waitFor();
    const titles = await page.locator('.wall-tile h2').allInnerTexts();
    expect([...titles.slice(0, 3), titles.at(-1)]).toEqual(['M299', 'M7', 'M0', '289 more machines']);
    expect(await seriousFindings(page)).toEqual([]);
    for (const viewport of [FULL_HD, { width: 3840, height: 2160 }, { width: 1080, height: 1920 }]) {
      await page.setViewportSize(viewport);
      expect(await overflowing(page), `${viewport.width} wide`).toEqual([]);
    }

    await page.setViewportSize(FULL_HD);
    const { alarms } = await api.request('GET', '/api/v2/alarms?state=unacknowledged&limit=1000');
    await api.post('/api/v2/alarms/acknowledge', { ids: alarms.map(({ id }) => id) });
    await change('PATCH', { areas: null, rotation_s: 1 });
    for (const heading of ['Boiler house', 'Unassigned', 'Hall']) await expectHeading(page, heading);
  });

  it('stops rotating for a critical alarm, shows its QR code, and sounds until it is acknowledged', async () => {
    const { page, api } = await openWall(product, {
      display: { rotation_s: 1, sound: true },
      prepare: (tv) =>
        tv.addInitScript(() => {
          const { start } = OscillatorNode.prototype;
          window.beeps = 0;
          OscillatorNode.prototype.start = function () {
            window.beeps++;
            start.call(this);
          };
        }),
    });
    await api.request('PUT', '/api/v2/alarm-settings', { on_delay_s: 0 });
    await expectHeading(page, 'Boiler house');
    await page.keyboard.press('Enter');
    await page.locator('.wall-muted').waitFor({ state: 'detached' });
    await keepPublishing(await product.thrum.connectGateway(), 'BURNING', { ...HEALTHY, temperature: 120 });

    const call = page.locator('.wall-call', { hasText: 'BURNING' });
    const id = await call.getAttribute('data-alarm');
    expect(await call.getByRole('img').getAttribute('aria-label')).toMatch(
      new RegExp(`http.+/app/incidents/${id}$`),
    );
    const headings = new Set();
    await expect
      .poll(
        async () => (headings.add(await page.locator('h1').innerText()), page.evaluate(() => window.beeps)),
      )
      .toBeGreaterThan(1);
    expect([...headings]).toEqual(['Hall']);

    await api.post(`/api/v2/alarms/${id}/acknowledge`, {});
    await call.waitFor({ state: 'detached' });
    await expectHeading(page, 'Boiler house');
  });
});
