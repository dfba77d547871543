import { createDecipheriv, createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../platform/database/open-database.ts';
import { inEachSetUp } from '../server.fixture.ts';
import { ACTUATOR, DEVICE, formOf, newMachine, PNG } from '../plant/machine.fixture.ts';

inEachSetUp((thrum) => {
  const call = (...request) => thrum.admin.call(...request);
  const plant = async () => (await call('GET', '/api/v2/plant')).body;
  const lastAudit = async () => (await call('GET', '/api/v2/audit?limit=1')).body.entries[0];

  test('each level is made with its defaults, and shows in the tree and the company', async () => {
    const { area, device, actuator, addSensor } = await newMachine(thrum.admin);
    expect(actuator).toMatchObject({
      max_vibration: 2.5,
      min_temperature: 0,
      max_temperature: 85,
      direction: 'CW',
      speed: null,
    });
    expect(await addSensor('NEW', { type: '', interface: '' })).toMatchObject({
      type: 'T1',
      interface: 'SPI',
      interval: 1000,
      area: area.uuid,
      gateway: null,
    });

    expect((await thrum.nodes()).find((node) => node.node_code === area.uuid).children).toMatchObject([
      { node_code: 'NEW', node_type: 21 },
    ]);
    const [company] = (await call('GET', '/data/api/v1/companies')).body.data;
    expect(company).toMatchObject({
      areas: [
        {
          devices: [{ uuid: device.uuid, is_connected: false, actuators: [{ sensors: [{ uuid: 'NEW' }] }] }],
        },
      ],
      counts: { devices_count: 1, actuators_count: 1, sensors_count: 1, incidents_count: 0 },
      informations: [{ kind: 'time-zone-unset' }],
    });
    expect(company.events[0]).toMatchObject({ actor: 'admin', verb: 'create', kind: 'sensor', name: 'NEW' });

    await call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0 });
    await thrum.publish('GW/NEW', { 100: 90 });
    expect((await call('GET', `/data/api/v1/${actuator.uuid}/sensors/NEW`)).body.data.values).toMatchObject([
      { data_index: 100, value: 90 },
    ]);
    expect((await call('GET', device.path)).body.data.is_connected).toBe(true);
    expect((await call('GET', '/data/api/v1/companies')).body.data[0].incidents).toEqual([
      {
        id: expect.any(Number),
        kind: 'limit',
        sensor: 'NEW',
        gateway: 'GW',
        data_index: 100,
        severity: 'critical',
      },
    ]);
  });

  test('bad input names its fields, in the language asked for, and stores nothing', async () => {
    const { area, device, actuator } = await newMachine(thrum.admin);
    const before = await plant();
    const sensor = { name: 'S', uuid: 'S', location: 'L' };
    for (const [collection, fields, faults] of [
      ['areas', { name: '  ' }, ['name']],
      [`${area.uuid}/devices`, { name: 'P', type: 'Steam Engine' }, ['type', 'location']],
      [
        `${device.uuid}/actuators`,
        { ...ACTUATOR, series: '', max_vibration: '', direction: 'UP' },
        ['series', 'direction', 'max_vibration'],
      ],
      [`${device.uuid}/actuators`, { ...ACTUATOR, min_temperature: 90 }, ['max_temperature']],
      [`${actuator.uuid}/sensors`, { ...sensor, uuid: 'a/b', interval: 'fast' }, ['uuid', 'interval']],
      [`${actuator.uuid}/sensors`, { ...sensor, threshold: [{ name: 'pH', min: 9, max: 5 }] }, ['threshold']],
      [`${actuator.uuid}/sensors`, { ...sensor, unit: [{ name: 'time' }] }, ['unit']],
      [`${actuator.uuid}/sensors`, { ...sensor, unit: '[{"name": ' }, ['unit']],
      ['areas', { name: 'A', logo: Buffer.from('<svg onload="alert(1)"/>') }, ['logo']],
    ]) {
      const { status, body } = await call('POST', `/data/api/v1/${collection}/`, formOf(fields));
      expect([status, Object.keys(body.error.fields)]).toEqual([400, faults]);
    }
    expect(
      (await call('POST', '/data/api/v1/areas/', {}, { 'accept-language': 'ja-JP,en;q=0.5' })).body.error
        .fields,
    ).toEqual({ name: '必須です。' });
    expect(
      (
        await call(
          'POST',
          '/data/api/v1/areas/',
          formOf({ name: 'A', logo: Buffer.concat([PNG, Buffer.alloc(3e6)]) }),
        )
      ).status,
    ).toBe(413);
    expect({ ...(await plant()), devices: [] }).toEqual({ ...before, devices: [] });
  });

  test('an update changes only what it names, can move a record, and is audited', async () => {
    const [{ device, actuator }, elsewhere] = [await newMachine(thrum.admin), await newMachine(thrum.admin)];
    expect((await call('PUT', actuator.path, { speed: '1450', pins: '4, 5' })).body.data).toMatchObject({
      ...ACTUATOR,
      speed: 1450,
      pins: ['4', '5'],
    });
    expect((await lastAudit()).changes).toEqual({
      speed: { from: null, to: 1450 },
      pins: { from: [], to: ['4', '5'] },
    });
    expect((await call('PUT', device.path, formOf({ area: elsewhere.area.uuid }))).body.data).toMatchObject({
      ...DEVICE,
      area: elsewhere.area.uuid,
    });
    expect((await call('GET', device.path)).status).toBe(404);
  });

  test("no record can be hung under another company's", async () => {
    const [own, foreign] = [await newMachine(thrum.admin), await newMachine(thrum.rival)];
    const sensor = await own.addSensor('HUNG');
    await foreign.addSensor('THEIRS');
    for (const [path, body] of [
      [own.area.path, { company: 'other' }],
      [own.device.path, { area: foreign.area.uuid }],
      [own.actuator.path, { device: foreign.device.uuid }],
      [own.actuator.path, { sensors: ['THEIRS'] }],
      [sensor.path, { actuator: foreign.actuator.uuid }],
    ]) {
      expect((await call('PUT', path, body)).status).toBe(404);
    }
  });

  test('a logo is served as what it is, so that it cannot run, until it is replaced or removed', async () => {
    const { area } = await newMachine(thrum.admin);
    const logoAfter = async (fields) => (await call('PUT', area.path, formOf(fields))).body.data.logo;
    const first = await logoAfter({ logo: PNG });
    const { body, headers } = await call('GET', first);
    expect([body, headers.get('content-type'), headers.get('x-content-type-options')]).toEqual([
      PNG,
      'image/png',
      'nosniff',
    ]);
    expect(headers.get('content-security-policy')).toContain('sandbox');

    expect(await logoAfter({ name: 'Renamed', logo: Buffer.alloc(0) })).toBe(first);
    expect(await logoAfter({ logo: PNG })).not.toBe(first);
    expect((await call('GET', first)).status).toBe(404);
    expect(await logoAfter({ remove_logo: true })).toBeNull();
  });

  test('a Wi-Fi password is stored encrypted, kept by an empty one, and never given back', async () => {
    const { device } = await newMachine(thrum.admin);
    const set = async (gateway) => (await call('PUT', device.path, formOf({ gateway }))).body.data.gateway;
    await set({ wifi_name: 'Floor', wifi_password: 'hunter2hunter2' });
    expect(await set({ wifi_password: '' })).toEqual({ wifi_name: 'Floor', has_password: true });
    expect(JSON.stringify([await plant(), await call('GET', '/api/v2/audit')])).not.toContain('hunter2');

    const database = await openDatabase(thrum.config);
    const { wifi_password } = await database.read
      .selectFrom('devices')
      .selectAll()
      .where('uuid', '=', device.uuid)
      .executeTakeFirst();
    await database.close();
    const [iv, tag, sealed] = wifi_password
      .split('.')
      .slice(1)
      .map((part) => Buffer.from(part, 'base64url'));
    const key = createHash('sha256')
      .update(readFileSync(join(thrum.config.dataDir, 'secret.key')))
      .digest();
    const decipher = createDecipheriv('aes-256-gcm', key, iv).setAuthTag(tag);
    expect(Buffer.concat([decipher.update(sealed), decipher.final()]).toString()).toBe('hunter2hunter2');
    expect(await set({ wifi_password: null })).toMatchObject({ has_password: false });
  });

  test('thresholds are inherited from company to sensor, say where they come from, and must ascend', async () => {
    const { area, device, addSensor } = await newMachine(thrum.admin);
    await addSensor('LIMITED');
    const limits = (maxGood) => ({ maxGood, maxSat: maxGood + 1, maxUnsat: maxGood + 2 });
    const set = (level, body) => call('PUT', `/api/v2/thresholds/${level}`, body);
    await set('company', { sound: limits(1), rms: limits(2) });
    await set(`area/${area.uuid}`, { rms: limits(3), peak: limits(4) });
    await set(`machine/${device.uuid}`, { peak: limits(5) });
    await set('sensor/LIMITED', { temperature: limits(6), peak: limits(7) });
    expect((await set('sensor/LIMITED', { peak: null })).body).toEqual({
      own: { temperature: limits(6) },
      thresholds: { temperature: limits(6), rms: limits(3), peak: limits(5), sound: limits(1) },
      sources: { temperature: 'sensor', rms: 'area', peak: 'machine', sound: 'company' },
    });
    expect((await set('company', { rms: { ...limits(1), maxSat: 9 } })).body.error.fields).toEqual({
      rms: expect.stringContaining('ascend'),
    });
    await set('company', { sound: null, rms: null });
  });

  test('a gateway is renamed and moved with its unmounted sensors, and stands under each area where it has any', async () => {
    const [own, other] = [await newMachine(thrum.admin), await newMachine(thrum.admin)];
    await thrum.publish('ROAMING', [
      { sensor: 'LOOSE', 100: 1 },
      { sensor: 'MOUNTED', 100: 1 },
    ]);
    await other.addSensor('MOUNTED');
    await call('PATCH', '/api/v2/gateways/ROAMING', { name: 'Roof', area: own.area.uuid });
    const places = (await thrum.nodes()).filter((node) => node.node_code === 'ROAMING');
    expect(places).toMatchObject([
      { node_name: 'Roof', node_parent_id: `area-${own.area.uuid}`, children: [{ node_code: 'LOOSE' }] },
      { node_name: 'Roof', node_parent_id: `area-${other.area.uuid}`, children: [{ node_code: 'MOUNTED' }] },
    ]);
    expect((await call('DELETE', '/api/v2/gateways/ROAMING')).status).toBe(409);

    await call('DELETE', own.area.path);
    expect((await call('GET', '/api/v2/sensors/LOOSE')).body.data.area).toBe('unassigned');
    for (const code of ['LOOSE', 'MOUNTED']) await call('DELETE', `/api/v2/sensors/${code}`);
    expect((await call('DELETE', '/api/v2/gateways/ROAMING')).status).toBe(204);
    await thrum.publish('ROAMING/LOOSE', { 100: 2 });
    expect((await call('GET', '/api/v2/sensors/LOOSE')).body.data).toMatchObject({
      gateway: 'ROAMING',
      values: [{ value: 2 }],
    });
  });

  test("the company's time zone is checked, and at once applies to times that name none", async () => {
    expect((await call('PUT', '/api/v2/company', { time_zone: 'Mars/Olympus' })).status).toBe(400);
    await call('PUT', '/api/v2/company', formOf({ time_zone: 'Asia/Jakarta', logo: PNG }));
    await thrum.publish('GW/ZONED', { time: '2026-03-04T12:00:00', 100: 1 });
    expect(await thrum.latest('ZONED', 100)).toMatchObject([{ time: Date.UTC(2026, 2, 4, 5) }]);
    expect((await call('GET', '/data/api/v1/companies')).body.data[0].image).toMatch(/^\/api\/v2\/files\//);
  });

  test('the audit log pages without a gap', async () => {
    const all = (await call('GET', '/api/v2/audit?limit=6')).body.entries;
    const first = (await call('GET', '/api/v2/audit?limit=3')).body;
    expect([
      ...first.entries,
      ...(await call('GET', `/api/v2/audit?limit=3&before=${first.next}`)).body.entries,
    ]).toEqual(all);
  });
});
