import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { startTcpProxy } from './tcp-proxy.ts';
import { expectSensor, HEALTHY, keepPublishing, openSignedIn, useProduct } from './screen.ts';

describe.runIf(needs('chromium'))('the live connection', () => {
  const product = useProduct();

  it('shows a hung link as lost, then catches up on what it missed', async () => {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'STEADY', HEALTHY);
    const proxy = await startTcpProxy(product.thrum);
    const page = await openSignedIn(product, '/', { baseURL: proxy.url });
    await expectSensor(page, 'STEADY', 'Good, fresh');

    proxy.hang();
    await expect
      .poll(() => page.getByRole('alert').innerText())
      .toMatch(/Connection lost since \d\d-\d\d-\d{4} \d\d:\d\d/);
    expect(
      await page.locator('[data-fresh]').evaluateAll((all) => all.map(({ dataset }) => dataset.fresh)),
    ).toEqual(['false']);
    await keepPublishing(gateway, 'MEANWHILE', { ...HEALTHY, temperature: 80 });

    await proxy.resume();
    await expectSensor(page, 'STEADY', 'Good, fresh');
    await expectSensor(page, 'MEANWHILE', 'Satisfactory, fresh');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('comes back by itself after the server was killed', async () => {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'SURVIVOR', HEALTHY);
    const page = await openSignedIn(product);
    await expectSensor(page, 'SURVIVOR', 'Good, fresh');

    await product.thrum.kill();
    await expectSensor(page, 'SURVIVOR', 'Good, stale');
    await product.thrum.start();
    await expectSensor(page, 'SURVIVOR', 'Good, fresh');
  });

  it("evaluates freshness on the server's clock, whatever the browser's clock says", async () => {
    const gateway = await product.thrum.connectGateway();
    await keepPublishing(gateway, 'CLOCKED', HEALTHY);
    const page = await openSignedIn(product);
    await page.clock.setSystemTime(Date.now() + 365 * 86_400_000);
    await page.reload();
    await expectSensor(page, 'CLOCKED', 'Good, fresh');
    await gateway.publish('BACKFILLED', { ...HEALTHY, time: Date.now() - 300_000 });
    await expect.poll(() => page.locator('[data-sensor=BACKFILLED]').innerText()).toMatch(/5 ?m(in)?\.? ago/);
    await expectSensor(page, 'CLOCKED', 'Good, fresh');
  });
});
