import { needs } from '@thrum/testing';
import axe from 'axe-core';
import { describe, expect, it } from 'vitest';
import { HEALTHY, keepPublishing, openPage, openSignedIn, submitSignIn, useProduct } from './screen.ts';

/** Each page, and something that is there once it has loaded. */
const PAGES = {
  '/app/home': '[data-sensor]',
  '/app/fault-insight': '[data-sensor]',
  '/app/system-overview': '[data-sensor]',
  '/app/sensor/HOT': '.recharts-reference-line',
  '/app/sensor/HOT/table': '[data-reading]',
  '/app/sensor/HOT/fault': '[data-limits]',
  '/app/company/plant/table': '[data-sensor]',
  '/app/setting': '.rejections-summary',
  '/no/such/page': '[data-page=not-found]',
};

async function visit(page, path) {
  await page.goto(path);
  await page.locator(PAGES[path]).first().waitFor({ state: 'attached' });
}

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

describe.runIf(needs('chromium'))('every page', () => {
  const product = useProduct();

  async function showEveryStanding() {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'WELL', HEALTHY);
    await keepPublishing(gateway, 'WARM', { ...HEALTHY, temperature: 80 });
    await keepPublishing(gateway, 'HOT', { ...HEALTHY, temperature: 90, rms: 6 });
    await keepPublishing(gateway, 'STOPPED', { ...HEALTHY, rms: 0 });
    await gateway.publish('SILENT'.repeat(10), { ...HEALTHY, time: Date.now() - 3_600_000 });
  }

  it.each(['light', 'dark'])('has no serious axe finding in the %s theme', async (theme) => {
    await showEveryStanding();
    const page = await openPage(product);
    await page.goto('/login');
    await page.getByRole('radio', { name: theme }).check();
    await submitSignIn(page, { username: 'admin', password: 'not-the-password' });
    await page.getByRole('alert').waitFor();
    expect(await seriousFindings(page), 'sign-in').toEqual([]);

    await submitSignIn(page);
    await page.locator(PAGES['/app/home']).first().waitFor();
    await page.getByRole('button', { name: /^Notifications/ }).click();
    expect(await seriousFindings(page), 'notifications').toEqual([]);
    await page.getByRole('button', { name: 'Account' }).click();
    expect(await seriousFindings(page), 'account menu').toEqual([]);
    await page.getByRole('combobox', { name: /^Search/ }).fill('w');
    expect(await seriousFindings(page), 'search').toEqual([]);

    for (const path of Object.keys(PAGES)) {
      await visit(page, path);
      expect(await seriousFindings(page), path).toEqual([]);
    }
  });

  it.each(['en', 'id', 'ja'])('fits a screen 360 px wide in the language %s', async (locale) => {
    await showEveryStanding();
    const page = await openSignedIn(product, '/', { locale, viewport: { width: 360, height: 740 } });
    for (const path of Object.keys(PAGES)) {
      await visit(page, path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
  });
});
