import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { seriousFindings } from './axe.ts';
import { HEALTHY, keepPublishing, openPage, sensorOn, submitSignIn, useProduct } from './screen.ts';

describe.runIf(needs('chromium'))('what opens over a page', () => {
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
