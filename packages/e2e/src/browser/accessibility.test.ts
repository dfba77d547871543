import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { seriousFindings } from './axe.ts';
import { HEALTHY, keepPublishing, openPage, sensorOn, submitSignIn, useProduct } from './screen.ts';

<<<<<<< HEAD
describe.runIf(needs('chromium'))('what opens over a page', () => {
=======
/** Each page, and something that is there once it has loaded. */
const PAGES = {
  '/app/home': '[data-sensor]',
  '/app/fault-insight': '[data-sensor]',
  '/app/system-overview': '[data-sensor]',
  '/app/sensor/HOT': '.recharts-reference-line',
  '/app/sensor/HOT/table': '[data-reading]',
  '/app/sensor/HOT/fault': '[data-limits]',
  '/app/company/plant/table': '[data-sensor]',
  '/app/asset-register': '.register-drop',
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
>>>>>>> 83c2281 (Finish the asset register: links, pasted text, kinds in each language, manual)
  const product = useProduct();

  it.each(['light', 'dark'])('has no serious axe finding in the %s theme', async (theme) => {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'WARM', { ...HEALTHY, temperature: 80 });
    await keepPublishing(gateway, 'HOT', { ...HEALTHY, temperature: 90, rms: 6 });
    const page = await openPage(product);
    await page.goto('/login');
    await page.getByRole('radio', { name: theme }).check();
    await submitSignIn(page, { username: 'admin', password: 'not-the-password' });
    await page.getByRole('alert').waitFor();
    expect(await seriousFindings(page), 'sign-in').toEqual([]);

    await submitSignIn(page);
    await sensorOn(page, 'HOT').waitFor();
    await page.getByRole('button', { name: /^Notifications/ }).click();
    expect(await seriousFindings(page), 'notifications').toEqual([]);
    await page.getByRole('button', { name: 'Account' }).click();
    expect(await seriousFindings(page), 'account menu').toEqual([]);
    await page.getByRole('combobox', { name: /^Search/ }).fill('w');
    expect(await seriousFindings(page), 'search').toEqual([]);

    await page.goto('/app/system-overview');
    await page.getByRole('button', { name: 'Set Thresholds' }).click();
    await page.getByRole('dialog').getByRole('spinbutton').first().waitFor();
    expect(await seriousFindings(page), 'a dialog').toEqual([]);
  });
});
