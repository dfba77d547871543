import { applyOutlineChanges, companySchema, plantSchema, recordsOf } from '@thrum/protocol';
import { freePort } from '@thrum/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../main.ts';
import { formOf, newMachine, PNG } from '../plant/machine.fixture.ts';
import { inEachSetUp } from '../server.fixture.ts';

const withoutIds = (records) =>
  JSON.parse(
    JSON.stringify(records, (key, value) => (key === 'id' || key === 'is_connected' ? undefined : value)),
  );

inEachSetUp((thrum, real) => {
  const call = (...request) => thrum.admin.call(...request);

  /** Does what a tab does: it fetches the outline once, and then its changes on each `assets` event. */
  async function openTab(url = thrum.config.publicUrl) {
    const headers = { authorization: `Bearer ${thrum.admin.token}`, connection: 'close' };
    const tab = { answers: [], get: async (path) => (await fetch(url + path, { headers })).json() };
    tab.update = async () => {
      const before = tab.outline;
      const changes = await tab.get(`/api/v2/outline?since=${before?.version ?? ''}`);
      tab.answers.push(changes);
      tab.outline = applyOutlineChanges(before, changes);
      return changes;
    };
    tab.sensor = (code) => recordsOf(tab.outline).sensors.find(({ uuid }) => uuid === code);
    await tab.update();
    tab.follow = async () => {
      const { socket } = await thrum.screen({ token: thrum.admin.token }, { url });
      socket.on('assets', () => void tab.update().catch(() => undefined));
    };
    return tab;
  }

  async function expectToFollowEdits(url, code) {
    const { device, addSensor } = await newMachine(thrum.admin);
    const sensor = await addSensor(code);
    const tab = await openTab(url);
    await tab.follow();

    await call('PUT', sensor.path, formOf({ name: 'Renamed', logo: PNG }));
    await call('PUT', `/api/v2/thresholds/machine/${device.uuid}`, {
      rms: { maxGood: 1, maxSat: 2, maxUnsat: 3 },
    });
    await thrum.publish(`GW-${code}/${code}-FOUND`, { 100: 1 });
    await thrum.publish(`GW-${code}/_status`, 'offline');
    const csv = `Area,Actuator,Actuator Kind,Actuator Location\n${code},Fan,Servo Motor,Roof`;
    expect((await call('POST', '/api/v2/register/import', formOf({ file: Buffer.from(csv) }))).status).toBe(
      200,
    );

    const stored = withoutIds((await call('GET', '/api/v2/plant')).body);
    expect(stored.sensors.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Renamed', `${code}-FOUND`]),
    );
    await expect.poll(() => withoutIds(recordsOf(tab.outline))).toEqual(stored);
    expect(tab.answers.filter(({ since }) => since === null)).toHaveLength(1);
  }

  test('a tab follows saves, discoveries, statuses and imports without fetching the plant again', () =>
    expectToFollowEdits(undefined, 'HERE'));

  test('changes hold only what was written, and all of it for a tab that missed some', async () => {
    const { area, addSensor } = await newMachine(thrum.admin);
    const [one, other] = [await addSensor('ONE'), await addSensor('OTHER')];
    const [tab, sleeper] = [await openTab(), await openTab()];
    const untouched = tab.sensor('OTHER');
    expect(Object.keys(await tab.update())).toEqual(['version', 'since']);

    await call('PUT', one.path, { name: 'First' });
    expect(JSON.stringify(await tab.update())).not.toMatch(new RegExp(`OTHER|${area.uuid}`));
    expect(tab.sensor('ONE').name).toBe('First');
    expect(tab.sensor('OTHER')).toBe(untouched);

    await call('DELETE', `${other.path}?history=delete`);
    expect((await sleeper.update()).since).not.toBeNull();
    expect([sleeper.sensor('ONE').name, sleeper.sensor('OTHER')]).toEqual(['First', undefined]);
  });

  test("a version that the server does not know gets the whole outline, and only the caller's", async () => {
    const { outline } = await openTab();
    const [epoch, count] = outline.version.split('.');
    for (const version of ['nonsense', `${epoch}.${Number(count) + 1000}`, `older.${count}`])
      expect((await call('GET', `/api/v2/outline?since=${version}`)).body.since).toBeNull();
    const foreign = await thrum.rival.call('GET', '/api/v2/outline');
    expect(recordsOf(applyOutlineChanges(undefined, foreign.body)).sensors).toEqual([]);
  });

  test('the whole-plant calls hold exactly their documented fields, and say which machines are connected now', async () => {
    const { device, addSensor } = await newMachine(thrum.admin);
    await addSensor('WAKES', {
      unit: [{ name: 'pH', unit: 'pH' }],
      threshold: [{ name: 'pH', min: 6, max: 8 }],
    });
    await thrum.publish('GW/WAKES', { 100: 1, time: Date.now() - 3_600_000 });
    async function readConnected() {
      const plant = (await call('GET', '/api/v2/plant')).body;
      const [company] = (await call('GET', '/data/api/v1/companies')).body.data;
      expect(plantSchema.parse(plant)).toEqual(plant);
      expect(companySchema.parse(company)).toEqual(company);
      return [plant.devices, company.areas.flatMap(({ devices }) => devices)].map(
        (devices) => devices.find(({ uuid }) => uuid === device.uuid).is_connected,
      );
    }
    expect(await readConnected()).toEqual([false, false]);
    await thrum.publish('GW/WAKES', { 100: 2 });
    expect(await readConnected()).toEqual([true, true]);
  });

  test.runIf(real)('a second node has each write in its next answer, and its tabs follow too', async () => {
    const port = await freePort();
    const second = await startServer({ ...thrum.config, port });
    onTestFinished(() => second.stop());
    const url = `http://127.0.0.1:${port}`;
    await expectToFollowEdits(url, 'THERE');

    // No node is told of a discovery before its PUBACK.
    const tab = await openTab(url);
    await thrum.publish('GW/SUDDEN', { 100: 1 });
    expect((await tab.get('/api/v2/plant')).sensors.map(({ uuid }) => uuid)).toContain('SUDDEN');
    // A load balancer may send a tab's next request to another node.
    const elsewhere = (await call('GET', `/api/v2/outline?since=${tab.outline.version}`)).body;
    expect(elsewhere.since).toBe(tab.outline.version);
  });

  test('after a restart, which may follow a restore, a tab gets the whole outline', async () => {
    const tab = await openTab();
    const before = tab.sensor('ONE');
    await thrum.restart();
    expect((await tab.update()).since).toBeNull();
    expect(tab.sensor('ONE')).toBe(before);
  });
});
