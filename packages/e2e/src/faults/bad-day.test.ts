// One plant meets every kind of trouble in turn, with the simulator publishing and a wall open throughout.
import {
  canMountSmallDisk,
  createFakeClock,
  mountSmallDisk,
  needs,
  startMosquitto,
  startWebhook,
} from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HEALTHY } from '../browser/screen.ts';
import { notices, openWall } from '../browser/wall.fixture.ts';
import { launchChromium, runThrum, startThrum } from '../harness/index.ts';

const MINUTE_MS = 60_000;
const YEAR_MS = 365 * 24 * 60 * MINUTE_MS;
const LONG_POLL = { timeout: 60_000, interval: 200 };
const SIMULATED = ['P101-DE', 'P101-NDE', 'M102-DE', 'M102-NDE'];

const endAfterTest = (thing, end) => (onTestFinished(() => thing[end]()), thing);

async function startPlant() {
  const clock = endAfterTest(createFakeClock(), 'remove');
  // The disk has room for weeks of this plant, so nothing is forecast before the test fills it.
  const disk = endAfterTest(await mountSmallDisk({ megabytes: 512 }), 'stop');
  const broker = endAfterTest(await startMosquitto(), 'stop');
  const hook = endAfterTest(await startWebhook(), 'stop');
  const browser = endAfterTest(await launchChromium(), 'close');
  const settings = {
    ...clock.environment,
    THRUM_DATA_DIR: disk.ownPath,
    THRUM_MQTT_URL: broker.url,
    THRUM_WEBHOOK_NETWORKS: '127.0.0.1',
  };
  const setUp = { wrapper: disk.enter, start: () => ({ services: { mosquitto: broker }, settings }) };
  const thrum = endAfterTest(await startThrum(setUp), 'stop');

  const api = await thrum.signIn();
  const office = await api.post('/data/api/v1/areas/', { name: 'Office' });
  for (const [name, areas] of [['crew'], ['office', [office.data.uuid]]]) {
    const channel = { name, kind: 'json', url: `${hook.url}/${name}`, group_wait_s: 0, areas };
    await api.post('/api/v2/notification-channels', channel);
  }
  const simulator = runThrum([
    'simulate',
    '--size',
    '4',
    '--duration',
    '600',
    '--broker',
    broker.gatewayUrl(),
  ]);
  onTestFinished(() => simulator.stop('SIGKILL'));
  return { clock, disk, broker, hook, thrum, wall: (await openWall({ thrum, browser })).page };
}

/** Returns each sensor's tile as "status, freshness". */
const tilesOn = (wall) =>
  wall.evaluate(() =>
    Object.fromEntries(
      Array.from(document.querySelectorAll('[data-sensor][data-status]'), ({ dataset }) => [
        dataset.sensor,
        `${dataset.status}, ${dataset.fresh === 'true' ? 'fresh' : 'stale'}`,
      ]),
    ),
  );

/** From now on the page notes every moment at which it shows the dead sensor as live, or the hot one as Good. */
const watchForWrongTiles = (wall) =>
  wall.evaluate(() => {
    window.lies = [];
    const look = () => {
      const lie = document.querySelector(
        '[data-sensor=DEAD][data-fresh=true], [data-sensor=HOT][data-status=Good]',
      );
      if (lie) window.lies.push(lie.outerHTML);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
  });

describe.runIf(needs('chromium', 'mosquitto', 'faketime') && canMountSmallDisk())('a bad day', () => {
  it('keeps the wall correct, notifies the right people once, and recovers by itself', async () => {
    const { clock, disk, broker, hook, thrum, wall } = await startPlant();
    const gateway = await thrum.connectGateway();
    let untimed = { HOT: HEALTHY, DEAD: HEALTHY };
    const timer = setInterval(() => {
      if (!gateway.client.connected) return;
      for (const [code, reading] of Object.entries(untimed)) gateway.publish(code, reading).catch(() => {});
    }, 1000);
    onTestFinished(() => clearInterval(timer));

    const expectTiles = (simulated, others) =>
      expect
        .poll(() => tilesOn(wall), LONG_POLL)
        .toEqual({ ...Object.fromEntries(SIMULATED.map((code) => [code, simulated])), ...others });
    const expectNotices = (...patterns) =>
      expect.poll(() => notices(wall), LONG_POLL).toEqual(patterns.map((one) => expect.stringMatching(one)));
    const heardBy = (name) =>
      hook.received.filter(({ path }) => path === `/${name}`).map(({ body }) => JSON.parse(body).title);
    const expectToHear = (pattern) =>
      expect.poll(() => heardBy('crew'), LONG_POLL).toContainEqual(expect.stringMatching(pattern));
    const readingsOf = async (code) => (await thrum.signIn()).readings(code, 101);

    await expectTiles('Good, fresh', { HOT: 'Good, fresh', DEAD: 'Good, fresh' });
    await expect.poll(async () => (await readingsOf('DEAD')).length).toBeGreaterThan(5);
    const [first] = await readingsOf('P101-DE');

    clock.setOffset(-10 * MINUTE_MS);
    untimed = { HOT: { ...HEALTHY, rms: 20 } };
    const faulty = { HOT: 'Unsatisfactory, fresh', DEAD: 'Good, stale' };
    await expectTiles('Good, fresh', faulty);
    await watchForWrongTiles(wall);
    await expectToHear(/DEAD/);

    for (const offsetMs of [2 * YEAR_MS, 0]) {
      clock.setOffset(offsetMs);
      const year = String(new Date(clock.now()).getUTCFullYear());
      await expect.poll(() => wall.locator('.wall-header').innerText(), LONG_POLL).toContain(year);
      const before = (await readingsOf('P101-DE')).length;
      await expect
        .poll(async () => (await readingsOf('P101-DE')).length, LONG_POLL)
        .toBeGreaterThan(before + 2);
      await expectTiles('Good, fresh', faulty);
    }

    await broker.halt();
    await expectNotices(/broker/i);
    await expectTiles('Good, stale', { ...faulty, HOT: 'Unsatisfactory, stale' });
    await expectToHear(/broker/i);
    await broker.resume();
    await expectTiles('Good, fresh', faulty);
    await expectNotices();

    disk.fill();
    await expectNotices(/stor/i);
    await expectToHear(/disk is full/);
    await expectTiles('Good, stale', { ...faulty, HOT: 'Unsatisfactory, stale' });
    const fullAt = Date.now();
    disk.free();
    await expectTiles('Good, fresh', faulty);
    await expectNotices();
    await expect.poll(() => wall.locator('.wall-alarms').innerText()).not.toContain('no readings are stored');

    expect(await wall.evaluate(() => window.lies)).toEqual([]);
    const stored = await readingsOf('P101-DE');
    expect(stored).toContainEqual(first);
    const whileFull = stored.filter(({ time }) => time > fullAt - 8000 && time <= fullAt);
    expect(whileFull).toHaveLength(8);
    const ofDisk = expect.stringMatching(/Critical: The disk is full/);
    expect(heardBy('crew')).toEqual([
      expect.stringMatching(/Critical: HOT – RMS vibration 20 mm\/s/),
      expect.stringMatching(/Warning: DEAD – The sensor stopped reporting/),
      expect.stringMatching(/Critical: MQTT broker/),
      ofDisk,
    ]);
    expect(heardBy('office')).toEqual([ofDisk]);
  }, 300_000);
});
