import { needs } from '@thrum/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { buttonOn, fillIn, heading, LOGO, openDialog } from './hierarchy.fixture.ts';
import { openSignedIn, useProduct } from './screen.ts';

const PRICES = { category: 'Sensors', price_usd: 1, price_idr: 1, price_jpy: 1 };

describe.runIf(needs('chromium'))('forms', () => {
  const product = useProduct();
  const made = {};
  let colleague;

  const make = async (path, fields) => {
    const answer = await colleague.post(path, fields);
    return answer.data?.uuid ?? answer.uuid ?? answer.id;
  };
  const first = (path, list) => async () => (await colleague.get(path))[list][0];
  const inPlant = (list) => first('/api/v2/plant', list);
  const machinePage = () => `/app/device/${made.device}`;
  const conflictOn = (page) => page.getByRole('alertdialog');

  async function choose(page, value) {
    await conflictOn(page).getByRole('radio', { name: value }).check();
    await buttonOn(conflictOn(page), 'Save').click();
  }

  beforeAll(async () => {
    colleague = await product.thrum.signIn();
    const common = { name: 'Old', location: 'Bay' };
    made.area = await make('/data/api/v1/areas', { name: 'Hall' });
    made.yard = await make('/data/api/v1/areas', { name: 'Yard' });
    made.device = await make(`/data/api/v1/${made.area}/devices`, { ...common, type: 'Servo Motor' });
    made.actuator = await make(`/data/api/v1/${made.device}/actuators`, {
      ...common,
      type: 'T',
      series: 'S',
    });
    await make(`/data/api/v1/${made.actuator}/sensors`, {
      ...common,
      uuid: 'S1',
      unit: [{ name: 'flow', unit: 'L' }],
    });
    await (await product.thrum.connectGateway()).publish('S1', { temperature: 40 });
    made.gateway = (await inPlant('gateways')()).code;
    made.display = await make('/api/v2/displays', common);
    made.channel = await make('/api/v2/notification-channels', {
      ...common,
      kind: 'email',
      recipients: ['crew@plant.example'],
    });
    made.url = `mqtt://127.0.0.1:${product.thrum.settings.THRUM_MQTT_PORT}`;
    made.broker = await make('/api/v2/brokers', { ...common, url: made.url });
    made.mapping = await make('/api/v2/mappings', { preset: 'tasmota', topic: 'tele/old/#' });
    made.product = await make('/api/v2/products', { ...common, ...PRICES });
  });

  /** Each case gives where the form is, what the colleague saves while it is open, what is typed, and what must be stored. */
  const forms = () => [
    {
      at: [`/app/company/plant/area/${made.area}`, 'Edit Area'],
      theirs: ['PUT', `/data/api/v1/areas/${made.area}`, { name: 'North hall' }],
      mine: { logo: LOGO },
      stored: [inPlant('areas'), { name: 'North hall', logo: expect.any(String) }],
    },
    {
      at: [machinePage(), 'Edit Actuator'],
      theirs: [
        'PUT',
        `/data/api/v1/${made.area}/devices/${made.device}`,
        { is_public: true, gateway: { wifi_name: 'Floor' } },
      ],
      mine: { location: 'Roof', wifi_password: 'secret' },
      stored: [
        inPlant('devices'),
        { is_public: true, location: 'Roof', gateway: { wifi_name: 'Floor', has_password: true } },
      ],
    },
    {
      at: [machinePage(), 'Edit Actuator Type: Old'],
      theirs: [
        'PUT',
        `/data/api/v1/${made.device}/actuators/${made.actuator}`,
        { series: 'IM-2', pins: [7] },
      ],
      mine: { speed: 1450 },
      stored: [inPlant('actuators'), { series: 'IM-2', pins: [7], speed: 1450 }],
    },
    {
      at: [
        `/app/company/plant/area/${made.area}/actuator/${made.device}/type/${made.actuator}`,
        'Edit Sensor: Old',
      ],
      theirs: ['PUT', '/api/v2/sensors/S1', { interval: 5000, threshold: [{ name: 'flow', max: 70 }] }],
      mine: { name: 'Bearing' },
      stored: [
        inPlant('sensors'),
        { name: 'Bearing', interval: 5000, interval_pinned: true, threshold: [{ max: 70 }] },
      ],
    },
    {
      at: [machinePage(), 'Set Thresholds'],
      theirs: [
        'PUT',
        `/api/v2/thresholds/machine/${made.device}`,
        (inherited) => ({ rms: { ...inherited.rms, maxUnsat: 99 } }),
      ],
      mine: { 'rms.maxGood': 0.5 },
      stored: [inPlant('devices'), { thresholds: { rms: { maxGood: 0.5, maxUnsat: 99 } } }],
    },
    {
      at: [`/app/gateway/${made.gateway}`, 'Edit Gateway'],
      theirs: ['PATCH', `/api/v2/gateways/${made.gateway}`, { area: made.yard }],
      mine: { name: 'Cabinet' },
      stored: [inPlant('gateways'), { name: 'Cabinet', area: made.yard }],
    },
    {
      at: ['/app/setting/displays', 'Edit display: Old'],
      theirs: ['PATCH', `/api/v2/displays/${made.display}`, { areas: [made.yard] }],
      mine: { rotation_s: 45 },
      stored: [first('/api/v2/displays', 'displays'), { areas: [made.yard], rotation_s: 45 }],
    },
    {
      at: ['/app/setting/notifications', 'Edit channel: Old'],
      theirs: [
        'PATCH',
        `/api/v2/notification-channels/${made.channel}`,
        { recipients: ['night@plant.example'] },
      ],
      mine: { remind_minutes: 7 },
      stored: [
        first('/api/v2/notification-channels', 'channels'),
        { recipients: ['night@plant.example'], remind_minutes: 7 },
      ],
    },
    {
      at: ['/app/setting/gateways', 'Edit broker: Old'],
      theirs: [
        'PUT',
        `/api/v2/brokers/${made.broker}`,
        { name: 'Old', url: made.url, username: 'line', password: 'secret' },
      ],
      mine: { name: 'Line broker' },
      stored: [
        first('/api/v2/brokers', 'brokers'),
        { name: 'Line broker', username: 'line', has_password: true },
      ],
    },
    {
      at: [`/app/connect?mapping=${made.mapping}`],
      theirs: [
        'PUT',
        `/api/v2/mappings/${made.mapping}`,
        { preset: 'tasmota', topic: 'tele/old/#', options: { axis: 'x' } },
      ],
      mine: { topic: 'tele/new/#' },
      stored: [first('/api/v2/mappings', 'mappings'), { topic: 'tele/new/#', options: { axis: 'x' } }],
    },
    {
      at: ['/app/setting/company'],
      theirs: ['PUT', '/api/v2/company', { time_zone: 'Asia/Tokyo' }],
      mine: { name: 'Acme' },
      stored: [first('/data/api/v1/companies', 'data'), { name: 'Acme', time_zone: 'Asia/Tokyo' }],
    },
    {
      at: ['/app/setting/alarms'],
      theirs: ['PUT', '/api/v2/alarm-settings', { off_delay_s: 77 }],
      mine: { on_delay_s: 9 },
      stored: [() => colleague.get('/api/v2/alarm-settings'), { on_delay_s: 9, off_delay_s: 77 }],
    },
    {
      at: ['/superadmin/storage'],
      theirs: ['PUT', '/api/v2/retention', { raw_days: 20, minute_days: 400, hour_days: null }],
      mine: { hour_days: 900 },
      stored: [() => colleague.get('/api/v2/retention'), { raw_days: 20, minute_days: 400, hour_days: 900 }],
    },
    {
      at: ['/superadmin/catalogue', 'Edit Old'],
      theirs: ['PUT', `/api/v2/products/${made.product}`, { ...PRICES, name: 'Old', price_usd: 25 }],
      mine: { name: 'Probe' },
      stored: [first('/api/v2/public/products', 'products'), { name: 'Probe', price_usd: 25 }],
    },
  ];

  test('two people who change different fields of one record lose neither change', async () => {
    await colleague.request('PUT', '/api/v2/company', { time_zone: 'UTC' });
    const { thresholds } = await colleague.get('/api/v2/thresholds/company');
    const page = await openSignedIn(product);
    for (const {
      at: [address, button],
      theirs: [method, path, body],
      mine,
      stored: [read, expected],
    } of forms()) {
      await page.goto(address);
      const field = page.locator(`[name="${Object.keys(mine)[0]}"]`);
      const form = button ? await openDialog(page, button) : page.locator('form', { has: field }).last();
      await fillIn(form, mine);
      await colleague.request(method, path, typeof body === 'function' ? body(thresholds) : body);
      await form.locator('[type=submit]').click();
      await expect.poll(read, { message: path }).toMatchObject(expected);
    }
  }, 240_000);

  test('when both change one field, the second sees both values and chooses', async () => {
    const uuid = await make(`/data/api/v1/${made.area}/devices`, {
      name: 'Fan',
      type: 'Servo Motor',
      location: 'Bay',
    });
    const read = async () => (await colleague.get('/api/v2/plant')).devices.find((one) => one.uuid === uuid);
    const page = await openSignedIn(product, `/app/company/plant/area/${made.area}`);
    const dialog = await openDialog(page, 'Edit Actuator: Fan');
    await fillIn(dialog, { name: 'Blower', location: 'Roof', wifi_name: 'Floor' });
    // The move takes the machine's row off this page, and the dialog stays.
    await colleague.request('PUT', `/data/api/v1/${made.area}/devices/${uuid}`, {
      name: 'Exhaust',
      location: 'Cellar',
      area: made.yard,
    });
    await page.locator('main a', { hasText: 'Fan' }).waitFor({ state: 'detached' });

    await dialog.locator('[type=submit]').click();
    await conflictOn(page).waitFor();
    expect(await conflictOn(page).locator('fieldset').allTextContents()).toEqual([
      expect.stringMatching(/Name.*Your value Blower.*Their value Exhaust/),
      expect.stringMatching(/Location.*Your value Roof.*Their value Cellar/),
    ]);
    await buttonOn(conflictOn(page), 'Back to the form').click();
    await dialog.getByText('Nothing was saved').waitFor();
    expect(await read()).toMatchObject({ name: 'Exhaust', gateway: { wifi_name: '' } });

    await dialog.locator('[type=submit]').click();
    await conflictOn(page).getByRole('radio', { name: 'Blower' }).check();
    await choose(page, 'Cellar');
    await expect.poll(read).toMatchObject({
      name: 'Blower',
      location: 'Cellar',
      area: made.yard,
      gateway: { wifi_name: 'Floor' },
    });
  });

  test("limits that would not ascend together with a colleague's are chosen as a whole", async () => {
    const page = await openSignedIn(product, machinePage());
    const dialog = await openDialog(page, 'Set Thresholds');
    await fillIn(dialog, { 'peak.maxSat': 6 });
    await colleague.request('PUT', `/api/v2/thresholds/machine/${made.device}`, {
      peak: { maxGood: 7, maxSat: 8, maxUnsat: 12 },
    });
    await dialog.locator('[type=submit]').click();
    await choose(page, /Your value.* 5 mm\/s.* 6 mm\/s.* 12 mm\/s/);
    const read = async () =>
      (await colleague.get('/api/v2/plant')).devices.find(({ uuid }) => uuid === made.device).thresholds.peak;
    await expect.poll(read).toEqual({ maxGood: 5, maxSat: 6, maxUnsat: 12 });
  });

  test('a settings page follows a colleague, but keeps what is being typed', async () => {
    const page = await openSignedIn(product, '/app/setting/company');
    const name = page.locator('[name=name]');
    await colleague.request('PUT', '/api/v2/company', { name: 'First' });
    await expect.poll(() => name.inputValue()).toBe('First');

    await name.fill('Mine');
    await colleague.request('PUT', '/api/v2/company', { name: 'Theirs' });
    await page.locator('aside').getByText('Theirs').first().waitFor();
    await name.press('Enter');
    await choose(page, 'Theirs');
    await expect.poll(() => name.inputValue()).toBe('Theirs');
  });

  test('a double click on Save, or Enter twice, makes one record', async () => {
    const page = await openSignedIn(product, '/app/devices');
    const presses = {
      Clicked: (button) => button.dblclick(),
      // Both submits happen before the page renders again.
      Submitted: (button) => button.evaluate((one) => (one.form.requestSubmit(), one.form.requestSubmit())),
    };
    for (const [name, press] of Object.entries(presses)) {
      await page.goto('/app/devices');
      const dialog = await openDialog(page, 'Create Area');
      await fillIn(dialog, { name });
      await press(dialog.locator('[type=submit]'));
      await heading(page, name).waitFor();
      expect((await colleague.get('/api/v2/plant')).areas.filter((area) => area.name === name)).toHaveLength(
        1,
      );
    }
  });

  test('the second press does not dismiss a key that is shown only once', async () => {
    const page = await openSignedIn(product, '/app/setting/api-keys');
    const dialog = await openDialog(page, 'Create API key');
    await fillIn(dialog, { name: 'Script' });
    await page.keyboard.down('Enter');
    const done = buttonOn(dialog, 'Done');
    await done.waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await done.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await colleague.get('/api/v2/api-keys')).keys).toHaveLength(1);
    await done.click();
    await dialog.waitFor({ state: 'detached' });
  });
});
