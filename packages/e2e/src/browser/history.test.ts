import { readFile } from 'node:fs/promises';
import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { buttonOn, fillIn, openDialog, runDialog, submit } from './hierarchy.fixture.ts';
import { HEALTHY, openSignedIn, useProduct } from './screen.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
/** Berlin's clocks went back from 03:00 to 02:00 at this instant. */
const CHANGE = Date.UTC(2025, 9, 26, 1);
const NIGHT = `from=${CHANGE - 2 * HOUR}&to=${CHANGE + 2 * HOUR}`;
const SPIKE = CHANGE + 30 * MINUTE;

const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const plotOf = (page, name) => page.locator(`[data-trend=${name}] .plot-overlay`);
const expectFigures = (page, name, figures) =>
  expect
    .poll(() => page.locator(`[data-trend=rms] [data-statistic=${name}] dd`).allInnerTexts())
    .toEqual(figures);

async function pointOn(plot, share) {
  await plot.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await plot.boundingBox();
  return [x + width * share, y + height / 2];
}

describe.runIf(needs('chromium'))("an engineer's view of a sensor", () => {
  const product = useProduct();
  const open = (path, options) => openSignedIn(product, path, { timezoneId: 'Asia/Tokyo', ...options });
  let gateway;

  beforeAll(async () => {
    await (await product.thrum.signIn()).request('PUT', '/api/v2/company', { time_zone: 'Europe/Berlin' });
    gateway = await product.thrum.connectGateway();
    const night = Array.from({ length: 241 }, (_, n) => CHANGE - 2 * HOUR + n * MINUTE);
    await gateway.publishBatch(
      night.map((time) => ({ sensor: 'MILL', ...HEALTHY, time, ...(time === SPIKE && { rms: 30 }) })),
    );
    await gateway.publishBatch(night.map((time) => ({ sensor: 'MILL', rms: 1, time: time - 25 * HOUR })));
    for (let n = 1; n <= 8; n++) await gateway.publish(`PEER-${n}`, { rms: n, time: CHANGE });
  });

  it("shares a cursor on the plant's clock, zooms by dragging, and keeps the view in the address", async () => {
    const page = await open(`/app/sensor/MILL?${NIGHT}`);
    await expectFigures(page, 'max', ['30.00']);
    expect(await page.locator('.time-toolbar').innerText()).toContain(
      'Europe/Berlin (UTC+02:00 → UTC+01:00)',
    );
    await page.locator('[data-trend=rms] svg').getByText('04:00').waitFor();
    const labels = await page.locator('[data-trend=rms] svg text').allTextContents();
    expect(labels.filter((label) => label.includes(':')).join(' ')).toBe(
      '01:00 01:30 02:00 02:30 02:00 02:30 03:00 03:30 04:00',
    );

    await page.mouse.move(...(await pointOn(plotOf(page, 'rms'), 0.626)));
    await expect
      .poll(() => page.locator('.trend-readout').allInnerTexts())
      .toEqual(
        ['54.2 °C', '3.40 mm/s', '30.00 mm/s'].map((value) =>
          expect.stringMatching(`^26-10-2025 02:30:00 UTC\\+01:00\\s+${value}$`),
        ),
      );

    await page.mouse.move(...(await pointOn(plotOf(page, 'rms'), 0.5)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOn(plotOf(page, 'rms'), 0.1)), { steps: 3 });
    await page.mouse.up();
    await expectFigures(page, 'max', ['2.10']);
    expect(Math.abs(query(page).to - CHANGE)).toBeLessThan(MINUTE);
    await page.reload();
    await expectFigures(page, 'max', ['2.10']);
    await page.goBack();
    await expectFigures(page, 'count', ['241']);
  });

  it('does not move while paused, and catches up when live again', async () => {
    await gateway.publish('LIVE', HEALTHY);
    const page = await open('/app/sensor/LIVE/rms?range=5m');
    await expectFigures(page, 'count', ['1']);
    await buttonOn(page, 'Pause').click();
    await gateway.publish('LIVE', { ...HEALTHY, rms: 7, time: Number(query(page).to) + 2000 });
    await page.locator('[data-sensor=LIVE][data-status=Satisfactory]').waitFor();
    await expectFigures(page, 'max', ['2.10']);
    await buttonOn(page, 'Go live').click();
    await expectFigures(page, 'max', ['7.00']);
    expect(query(page)).toEqual({ range: '5m' });
  });

  it('on a phone takes a custom range, compares, notes and exports', async () => {
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
    const page = await open('/app/sensor/MILL/history?parameter=rms', phone);
    await runDialog(page, 'Custom range', { from: '2025-10-26T01:00', to: '2025-10-26T04:00' });
    expect(page.url()).toContain(NIGHT);
    await page.getByLabel('Compare with an earlier period').selectOption('day');
    await expectFigures(page, 'max', ['30.00', '1.00']);
    await expectFigures(page, 'count', ['241', '241']);

    const chooser = await openDialog(page, 'Compare sensors');
    for (let n = 1; n <= 7; n++) await chooser.getByLabel(`PEER-${n}`).check();
    expect(await chooser.getByLabel('PEER-8').isDisabled()).toBe(true);
    await submit(chooser);
    await expectFigures(page, 'max', ['30.00', '1.00', '2.00', '3.00', '4.00', '5.00', '6.00', '7.00']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const colleague = await open(`/app/sensor/MILL/rms?${NIGHT}`);
    await page.touchscreen.tap(...(await pointOn(plotOf(page, 'rms'), 0.625)));
    await runDialog(page, 'Add note', { text: '<i>Bearing</i> replaced' });
    expect(await colleague.locator('.plot-note').innerText()).toBe('<i>Bearing</i> replaced');
    const [note] = (await (await product.thrum.signIn()).get('/api/v2/sensors/MILL/notes')).notes;
    expect(Math.abs(note.time - SPIKE)).toBeLessThan(2 * MINUTE);

    const dialog = await openDialog(page, 'Export CSV');
    await dialog.getByRole('option', { name: /kept for 30 days/ }).waitFor({ state: 'attached' });
    await dialog.locator('[name=resolution]').selectOption('raw');
    const [download] = await Promise.all([page.waitForEvent('download'), submit(dialog)]);
    const lines = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
    expect([download.suggestedFilename(), lines.length]).toEqual(['MILL raw.csv', 242]);
    expect(lines).toContain('2025-10-26T01:00:00.000Z,2025-10-26 02:00:00.000,2.1,1,2,3,4,5,6,7');
  });

  it('sets retention, with the disk use beside it', async () => {
    const page = await openSignedIn(product, '/app/setting');
    await page.goto('/superadmin/storage');
    expect(await page.locator('[data-figure=used] dd').innerText()).toMatch(/^[\d.]+ [kM]B$/);
    await fillIn(page, { raw_days: 500 });
    await buttonOn(page, 'Save').click();
    expect(await page.getByRole('alert').innerText()).toContain('at least as long as the finer data');
    await fillIn(page, { minute_days: '' });
    await buttonOn(page, 'Save').click();
    await page.getByText('Saved.').waitFor();
    expect(await (await product.thrum.signIn()).get('/api/v2/retention')).toEqual({
      raw_days: 500,
      minute_days: null,
      hour_days: null,
    });
  });
});
