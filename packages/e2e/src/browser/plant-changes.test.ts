import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { importPlant } from '../bench/plant.ts';
import { EMBEDDED } from '../harness/index.ts';
import { HEALTHY, openSignedIn, useProduct } from './screen.ts';

describe.runIf(needs('chromium'))("a tab's plant", () => {
  const product = useProduct(EMBEDDED);

  it('is fetched once, and then follows the edits of others by their changes alone', async () => {
    const api = await product.thrum.signIn();
    await importPlant(api, 1000, 4);
    await (await product.thrum.connectGateway()).publish('S1', HEALTHY);
    const page = await openSignedIn(product, '/app/sensor/S1');
    const answers = [];
    page.on('response', (response) => {
      if (!/\/(outline|plant|Assets|companies)\b/.test(response.url())) return;
      void response.body().then(
        ({ length }) => answers.push(length),
        () => undefined,
      );
    });

    for (const name of ['Renamed once', 'Renamed twice']) {
      await api.request('PUT', '/api/v2/sensors/S1', { name });
      await expect.poll(() => page.locator('#content h1').innerText()).toContain(name);
    }
    await expect.poll(() => answers.length).toBeGreaterThan(1);
    expect(Math.max(...answers)).toBeLessThan(3000);

    // The socket misses this edit, since it is made before the tab has connected again.
    await product.thrum.kill('SIGTERM');
    await page.context().setOffline(true);
    await product.thrum.start();
    await api.request('PUT', '/api/v2/sensors/S1', { name: 'Renamed unseen' });
    await page.context().setOffline(false);
    await expect.poll(() => page.locator('#content h1').innerText()).toContain('Renamed unseen');
  });
});
