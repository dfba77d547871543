import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, it } from 'vitest';
import { EMBEDDED } from '../harness/index.ts';
import { HEALTHY, openSignedIn, useProduct } from './screen.ts';
import { openWall } from './wall.fixture.ts';

describe.runIf(needs('chromium'))("the company's time zone", () => {
  const product = useProduct(EMBEDDED, () => ({ TZ: 'America/Lima' }));
  beforeAll(async () => {
    const gateway = await product.thrum.connectGateway();
    await gateway.publish('FAN', { ...HEALTHY, time: Date.UTC(2026, 0, 31, 20, 5) });
  });

  it("is UTC on the wall until it is set, whatever the server's and the TV's are", async () => {
    const { page } = await openWall(product, { timezoneId: 'Asia/Tokyo' });
    expect(await page.locator('.wall-clock p').innerText()).toMatch(/ · UTC$/);
  });

  it("changes an open page's times when it is set, and is named only while the browser's differs", async () => {
    const api = await product.thrum.signIn();
    const page = await openSignedIn(product, '/app/sensor/FAN/table', { timezoneId: 'Asia/Kolkata' });
    const shown = async () => ({
      updated: await page.locator('.last-update time').innerText(),
      latest: await page
        .getByRole('group', { name: 'Latest values' })
        .locator('tbody tr')
        .first()
        .innerText(),
      notes: await page.getByText(/^Times are in/).allInnerTexts(),
    });
    for (const [zone, updated, latest, notes] of [
      [null, '31-01-2026 20:05', '2026-01-31 20:05:00', ['Times are in UTC']],
      ['Asia/Jakarta', '01-02-2026 03:05', '01-02-2026 03:05:00', ['Times are in Asia/Jakarta (UTC+07:00)']],
      ['Asia/Kolkata', '01-02-2026 01:35', '01-02-2026 01:35:00', []],
    ]) {
      if (zone) await api.request('PUT', '/api/v2/company', { time_zone: zone });
      await expect.poll(shown).toEqual({ updated, latest: expect.stringContaining(latest), notes });
    }
  });
});
