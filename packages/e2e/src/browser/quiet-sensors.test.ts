import { needs, startMosquitto } from '@thrum/testing';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectGateway } from '../harness/index.ts';
import { expectSensor, HEALTHY, keepPublishing, openSignedIn, sensorOn, useProduct } from './screen.ts';
import { notices, openWall, overflowing } from './wall.fixture.ts';

const ON_TWO_BROKERS = {
  async start() {
    const [mosquitto, north] = await Promise.all([startMosquitto(), startMosquitto()]);
    return { services: { mosquitto, north }, settings: { THRUM_MQTT_URL: mosquitto.url } };
  },
};

describe.runIf(needs('chromium', 'mosquitto'))('a sensor without a live reading', () => {
  const product = useProduct(ON_TWO_BROKERS);
  const minutesAgo = (minutes) => ({ ...HEALTHY, time: Date.now() - minutes * 60_000 });
  const expectText = (page, sensor, text) =>
    expect.poll(() => sensorOn(page, sensor).innerText()).toMatch(text);
  let api;
  beforeAll(async () => void (api = await product.thrum.signIn()));

  it('is learning, stopped as planned or stale, on the wall and on every page', async () => {
    const create = async (path, fields) =>
      (await api.post(`/data/api/v1/${path}/`, { name: 'Press', location: 'Bay', ...fields })).data.uuid;
    const area = await create('areas', { name: 'Hall' });
    const machine = await create(`${area}/devices`, { type: 'Electric Actuator' });
    const motor = await create(`${machine}/actuators`, { type: 'Induction', series: 'IM-1' });
    for (const uuid of ['OFF-1', 'OFF-2']) await create(`${motor}/sensors`, { uuid, name: uuid });
    const schedule = (entries) =>
      api.request('PUT', `/api/v2/service/machines/${machine}/schedule`, { schedule: entries });
    const day = new Date(Date.now() + 3 * 86_400_000).toLocaleDateString('en', { weekday: 'long' });
    await schedule([{ day, time: '08:00 - 17:00' }]);

    const [idle, fresh, leaving] = await Promise.all(
      ['GW-OFF', 'GW-NEW', 'GW-WILL'].map((code) => product.thrum.connectGateway({ code })),
    );
    await idle.publishAtInterval(['OFF-1', 'OFF-2'], 1000, minutesAgo(5));
    for (const sensor of ['NEW-1', 'NEW-2']) await fresh.publish(sensor, HEALTHY);
    await leaving.publishAtInterval(['SLOW'], 900_000, HEALTHY);
    const { page: wall } = await openWall(product);
    const page = await openSignedIn(product, '/app/home');

    for (const screen of [wall, page]) {
      await expectSensor(screen, 'NEW-1', 'Good, stale');
      await expectText(screen, 'NEW-1', /Learning[^]+ago/);
      await expectText(screen, 'OFF-1', /Planned stop/);
      await expectSensor(screen, 'SLOW', 'Good, fresh');
      expect(await screen.locator('body').innerText()).not.toMatch(/silent|No live readings/i);
    }
    expect(await overflowing(wall)).toEqual([]);

    await leaving.client.publishAsync('thrum/plant/GW-WILL/_status', 'offline', { qos: 1 });
    for (const screen of [wall, page]) await expectSensor(screen, 'SLOW', 'Good, stale');
    await expectText(wall, 'SLOW', /Gateway silent/);
    const listed = () =>
      page.locator('.fault').evaluateAll((rows) => rows.map(({ dataset }) => dataset.sensor).sort());
    for (const path of ['/app/fault-insight', '/app/company/plant/fault']) {
      await page.goto(path);
      await expect.poll(listed).toEqual(['SLOW']);
    }

    await schedule([]);
    await expect.poll(listed).toEqual(['OFF-1', 'OFF-2', 'SLOW']);
    await expectText(wall, 'OFF-1', /Gateway silent/);
  });

  it('is blamed on a lost broker only if it reports through that broker', async () => {
    const { mosquitto, north } = product.thrum.services;
    const { username, password, host } = new URL(north.url);
    await api.post('/api/v2/brokers', { name: 'North', url: `mqtt://${host}`, username, password });
    const gateway = await connectGateway(north.gatewayUrl(), { code: 'GW-NORTH' });
    onTestFinished(() => gateway.end());
    await expect.poll(async () => (await api.get('/api/v2/brokers')).brokers[0].state).toBe('connected');
    await keepPublishing(gateway, 'LIVE', HEALTHY);
    await gateway.publishAtInterval(['DEAD'], 1000, minutesAgo(5));
    const { page: wall } = await openWall(product);
    const page = await openSignedIn(product, '/app/home');

    await mosquitto.halt();
    await expectText(wall, 'SLOW', /No broker/);
    await expectText(wall, 'DEAD', /Sensor silent/);
    await expectSensor(wall, 'LIVE', 'Good, fresh');
    await expect
      .poll(() => notices(page))
      .toEqual([expect.stringContaining('other brokers are not affected')]);
    expect(await page.locator('.link-indicator').getAttribute('data-link')).toBe('live');

    await Promise.all([mosquitto.resume(), north.halt()]);
    await expectText(wall, 'DEAD', /No broker/);
    await expectText(wall, 'SLOW', /Gateway silent/);
    for (const screen of [wall, page])
      await expect.poll(() => notices(screen)).toEqual([expect.stringContaining('MQTT broker: North.')]);
    await wall.locator('.wall-alarm', { hasText: /North[^]*lost this broker/ }).waitFor();
  });
});
