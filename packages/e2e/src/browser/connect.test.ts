import { needs } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectGateway } from '../harness/index.ts';
import { seriousFindings } from './axe.ts';
import { expectSensor, openSignedIn, sensorOn, useProduct } from './screen.ts';

const TOPIC = 'acme/hall-7/report';
const report = () =>
  JSON.stringify({
    hdr: { sent: new Date().toISOString(), note: '<img src=x onerror=alert(1)>' },
    body: {
      nodes: [
        { tag: 'FAN-1', env: { heat: 117.5 }, vib: { x: 1.1, y: 2.25, z: 1.4 }, accel_g: 0.31 },
        { tag: 'FAN-2', env: { heat: 194 }, vib: { x: 1.2, y: 1.3, z: 9.5 }, accel_g: 0.92 },
      ],
    },
  });

/** Clicks a field of the sample message, and chooses its meaning. */
async function say(page, place, meaning, unit) {
  await page.getByRole('button', { name: place, exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: meaning, exact: true }).check();
  if (unit) await dialog.getByLabel('Unit').selectOption(unit);
  await dialog.getByRole('button', { name: 'Use it' }).click();
}

describe.runIf(needs('chromium'))('connecting a gateway', () => {
  const product = useProduct();

  it('maps a payload that no preset knows to live readings, by clicks alone', async () => {
    const page = await openSignedIn(product);
    const click = (role, name) => page.getByRole(role, { name }).click();
    const textOf = (name) => page.getByRole('region', { name }).innerText();
    await click('link', 'Connect a gateway');
    await click('button', 'Create credential');
    const [host, port, username, password] = await Promise.all(
      ['Host', 'Port', 'Username', 'Password'].map((name) =>
        page.getByRole('group', { name, exact: true }).locator('code').innerText(),
      ),
    );
    const gateway = await connectGateway(`mqtt://${host}:${port}`, { username, password });
    const timer = setInterval(() => gateway.client.publish(TOPIC, report(), { qos: 1 }), 300);
    onTestFinished(() => {
      clearInterval(timer);
      return gateway.end();
    });

    await click('button', TOPIC);
    await say(page, 'heat: 117.5', 'Temperature', '°F');
    await say(page, 'tag: "FAN-1"', 'Sensor');
    await say(page, 'x: 1.1', 'RMS vibration');
    await say(page, 'Topic level 2: hall-7', 'Gateway');
    await say(page, 'accel_g: 0.31', 'Peak vibration');
    await expect.poll(() => textOf('What Thrum reads')).toMatch(/accel_g: .*acceleration/);
    await click('button', 'Remove: Peak vibration');
    await expect.poll(() => textOf('What Thrum reads')).toMatch(/FAN-1.*47\.5 °C.*2\.25 mm\/s.*FAN-2/s);
    expect(await seriousFindings(page)).toEqual([]);
    await click('button', 'Save mapping');

    await expectSensor(page, 'FAN-1', 'Good, fresh');
    await expectSensor(page, 'FAN-2', 'Unsatisfactory, fresh');
    expect(await sensorOn(page, 'FAN-2').innerText()).toMatch(/90\.0.*9\.50/s);

    await click('link', 'Open the gateway’s page');
    await page.getByRole('heading', { level: 1, name: 'hall-7' }).waitFor();
    await expect.poll(() => page.locator('[data-figure=lastSeen]').innerText()).toMatch(/now|ago/);

    await page.goto('/app/setting/gateways');
    await click('link', 'Edit mapping: acme/+/report');
    await page.getByText('Thrum already reads this message').waitFor();
    await page.getByRole('button', { name: 'y: 2.25 RMS vibration' }).waitFor();
  });
});
