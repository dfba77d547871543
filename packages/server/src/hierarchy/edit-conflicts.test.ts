import { beforeAll, expect, test } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';

const LIMITS = (maxGood) => ({ maxGood, maxSat: 5, maxUnsat: 9 });
const SHIFT = (day) => [{ day, time: '08:00 - 17:00' }];
const PRICES = { category: 'Sensors', price_usd: 1, price_idr: 1, price_jpy: 1 };

inEachSetUp((thrum) => {
  const call = (...args) => thrum.admin.call(...args);
  async function make(path, fields) {
    const { status, body } = await call('POST', path, fields);
    expect(status).toBe(201);
    return body.data?.uuid ?? body.uuid ?? body.id;
  }
  const made = {};

  beforeAll(async () => {
    const common = { name: 'Old', location: 'Bay' };
    made.area = await make('/data/api/v1/areas', common);
    made.device = await make(`/data/api/v1/${made.area}/devices`, { ...common, type: 'Servo Motor' });
    made.actuator = await make(`/data/api/v1/${made.device}/actuators`, {
      ...common,
      type: 'T',
      series: 'S',
    });
    await make(`/data/api/v1/${made.actuator}/sensors`, { ...common, uuid: 'S1' });
    const datasheet = new FormData();
    datasheet.set('device', made.device);
    datasheet.set('file', new File(['%PDF-1.4\n'], 'Old.pdf'));
    made.datasheet = await make('/api/v2/datasheets', datasheet);
    made.note = await make('/api/v2/sensors/S1/notes', { text: 'Old' });
    made.display = await make('/api/v2/displays', common);
    made.channel = await make('/api/v2/notification-channels', {
      ...common,
      kind: 'email',
      recipients: ['crew@plant.example'],
    });
    made.url = `mqtt://127.0.0.1:${thrum.config.mqttPort}`;
    made.broker = await make('/api/v2/brokers', { ...common, url: made.url });
    made.mapping = await make('/api/v2/mappings', { preset: 'tasmota', topic: 'tele/old/#' });
    made.product = await make('/api/v2/products', { ...common, ...PRICES });
    made.viewer = (await thrum.signIn('viewer')).user.uuid;
    made.client = (await call('GET', '/api/v2/superadmin/clients')).body.clients.find(
      ({ key }) => key === 'other',
    ).uuid;
  });

  // Each entry returns a route, a field with three successive values, and whatever else the route needs.
  const named = ['name', 'A', 'B', 'C'];
  const RECORDS = {
    area: () => [`PUT /data/api/v1/areas/${made.area}`, named],
    machine: () => [`PUT /data/api/v1/${made.area}/devices/${made.device}`, named],
    'Actuator Type': () => [`PUT /data/api/v1/${made.device}/actuators/${made.actuator}`, ['speed', 1, 2, 3]],
    sensor: () => ['PUT /api/v2/sensors/S1', ['pins', [1], [2], [3]]],
    gateway: () => ['PATCH /api/v2/gateways/GW', named],
    thresholds: () => [`PUT /api/v2/thresholds/area/${made.area}`, ['rms', LIMITS(1), LIMITS(2), LIMITS(3)]],
    schedule: () => [
      `PUT /api/v2/service/machines/${made.device}/schedule`,
      ['schedule', SHIFT('Monday'), SHIFT('Tuesday'), SHIFT('Friday')],
    ],
    company: () => ['PUT /api/v2/company', named],
    'alarm delays': () => ['PUT /api/v2/alarm-settings', ['on_delay_s', 1, 2, 3]],
    retention: () => ['PUT /api/v2/retention', ['raw_days', 1, 2, 3], { minute_days: 9, hour_days: null }],
    datasheet: () => [`PATCH /api/v2/datasheets/${made.datasheet}`, ['name', 'A.pdf', 'B.pdf', 'C.pdf']],
    note: () => [`PATCH /api/v2/notes/${made.note}`, ['text', 'A', 'B', 'C']],
    display: () => [`PATCH /api/v2/displays/${made.display}`, named],
    channel: () => [`PATCH /api/v2/notification-channels/${made.channel}`, named],
    broker: () => [`PUT /api/v2/brokers/${made.broker}`, named, { url: made.url }],
    mapping: () => [
      `PUT /api/v2/mappings/${made.mapping}`,
      ['topic', 'a/#', 'b/#', 'c/#'],
      { preset: 'tasmota' },
    ],
    product: () => [`PUT /api/v2/products/${made.product}`, named, PRICES],
    profile: () => ['PUT /api/v2/account', named],
    'mail language': () => ['PUT /api/v2/account/language', ['language', 'en', 'id', 'ja']],
    member: () => [`PATCH /api/v2/members/${made.viewer}`, ['role', 'viewer', 'operator', 'engineer']],
    user: () => [`PATCH /api/v2/superadmin/users/${made.viewer}`, ['superadmin', false, true, true]],
    client: () => [`PATCH /api/v2/superadmin/clients/${made.client}`, named],
  };

  test.each(Object.keys(RECORDS))(
    'of two saves at once that expect the same %s, one is refused',
    async (kind) => {
      if (kind === 'gateway') await thrum.publish('GW/HEARD', { temperature: 40 });
      const [route, [field, old, ...wanted], rest] = RECORDS[kind]();
      const save = (value, expected) => call(...route.split(' '), { ...rest, [field]: value, expected });
      expect((await save(old)).status).toBeLessThan(300);

      const answers = await Promise.all(wanted.map((value) => save(value, { [field]: old })));
      const winner = answers.findIndex(({ status }) => status < 300);
      const current = { [field]: wanted[winner] };
      expect(answers[1 - winner]).toMatchObject({
        status: 409,
        body: { error: { code: 'edit_conflict', current } },
      });
      expect((await save(wanted[1 - winner], current)).status).toBeLessThan(300);
    },
  );

  test('only the fields that the API shows can be expected', async () => {
    for (const [route, expected] of [
      [`/api/v2/superadmin/users/${made.viewer}`, { password_hash: '' }],
      [`/api/v2/notification-channels/${made.channel}`, { secrets: '' }],
      [`/api/v2/displays/${made.display}`, { token_hash: '' }],
      [`/api/v2/displays/${made.display}`, 7],
    ])
      expect((await call('PATCH', route, { expected })).body.error.code).toBe('invalid_input');
  });
});
