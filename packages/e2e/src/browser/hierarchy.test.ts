import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { buttonOn, fillIn, heading, LOGO, openDialog, runDialog, submit } from './hierarchy.fixture.ts';
import { expectSensor, HEALTHY, keepPublishing, openSignedIn, sensorOn, useProduct } from './screen.ts';

describe.runIf(needs('chromium'))('the hierarchy', () => {
  const product = useProduct();

  /** Creates a machine for this test through the API, and opens the page of its Actuator Type. */
  async function openMachine(name) {
    const api = await product.thrum.signIn();
    const create = async (path, fields) => (await api.post(`/data/api/v1/${path}/`, fields)).data.uuid;
    const area = await create('areas', { name: `${name} hall` });
    const device = await create(`${area}/devices`, { name, type: 'Servo Motor', location: 'Bay' });
    const nameplate = { name: 'Drive', type: 'Geared', series: 'G', location: 'Top', max_temperature: 50 };
    const actuator = await create(`${device}/actuators`, nameplate);
    const areaPage = `/app/company/plant/area/${area}`;
    const page = await openSignedIn(product, `${areaPage}/actuator/${device}/type/${actuator}`);
    const addSensor = (uuid) => create(`${actuator}/sensors`, { name: uuid, uuid, location: 'End' });
    return { api, page, area, device, areaPage, addSensor };
  }

  it('recolours another open page when a threshold is set, adopted or inherited again', async () => {
    const { page, areaPage, addSensor } = await openMachine('Fan');
    await addSensor('FAN-1');
    await keepPublishing(await product.thrum.connectGateway(), 'FAN-1', HEALTHY);
    const machinePage = page.url();
    const watcher = await openSignedIn(product, new URL(machinePage).pathname);
    await expectSensor(watcher, 'FAN-1', 'Good, fresh');

    await page.goto(areaPage);
    const dialog = await openDialog(page, 'Set Thresholds');
    await fillIn(dialog, { 'temperature.maxSat': 50 });
    expect(await dialog.getByRole('alert').innerText()).toBe('Each limit must be above the one before it.');
    await fillIn(dialog, { 'temperature.maxGood': -40, 'rms.maxGood': -1 });
    expect(await dialog.getByRole('alert').allInnerTexts()).toEqual([
      'A vibration limit cannot be negative.',
    ]);
    await submit(dialog, { 'temperature.maxGood': 40, 'rms.maxGood': 1 });
    await expectSensor(watcher, 'FAN-1', 'Satisfactory, fresh');

    await page.goto(machinePage);
    await openDialog(page, 'Set Thresholds');
    const temperature = dialog.getByRole('group', { name: 'Temperature' });
    expect(await temperature.innerText()).toContain('From the area Fan hall');
    await buttonOn(dialog, 'Adopt these limits').click();
    await submit(dialog);
    await expectSensor(watcher, 'FAN-1', 'Unsatisfactory, fresh');

    await openDialog(page, 'Set Thresholds');
    await buttonOn(temperature, 'Inherit').click();
    await submit(dialog);
    await expectSensor(watcher, 'FAN-1', 'Satisfactory, fresh');
  });

  it('finds a machine, its area and its Actuator Type by name, and opens their pages', async () => {
    const { page, area, device } = await openMachine('Kiln');
    for (const [typed, option, path] of [
      ['kiln hall', /^Kiln hall\s*Area$/, `/app/area/${area}`],
      ['kiln', /^Kiln\s*Actuator · Kiln hall$/, `/app/device/${device}`],
      ['drive', /^Drive\s*Actuator Type · Kiln$/, `/actuator/${device}/type/`],
    ]) {
      await page.getByRole('combobox', { name: /^Search/ }).fill(typed);
      await page.getByRole('option', { name: option }).click();
      await expect.poll(() => page.url()).toContain(path);
    }
    await page.getByRole('heading', { level: 1, name: 'Drive' }).waitFor();
  });

  it('places a discovered sensor in one step, and keeps its history through a replacement', async () => {
    const { api, page } = await openMachine('Mixer');
    const gateway = await product.thrum.connectGateway();
    const machinePage = page.url();
    await page.goto('/app/devices');
    await gateway.publish('OLD', HEALTHY);
    await runDialog(
      page,
      'Place on a machine',
      { actuator: { label: 'Mixer / Drive' } },
      sensorOn(page, 'OLD'),
    );

    await page.goto(machinePage);
    await runDialog(page, 'Replace Sensor: OLD', { code: 'NEW', ignore_old: true });
    await gateway.publish('NEW', { ...HEALTHY, temperature: 90 });
    await expectSensor(page, 'NEW', 'Unsatisfactory, fresh');
    expect((await api.readings('NEW', 100)).map(({ value }) => value)).toEqual([54.2, 90]);

    await page.goto('/app/devices');
    await runDialog(page, 'Stop ignoring', {}, page.getByRole('row', { name: /^OLD Stop/ }));
    await gateway.publish('OLD', HEALTHY);
    await runDialog(page, 'Ignore Sensor: OLD');
    await runDialog(page, 'Erase history', {}, page.getByRole('row', { name: /^OLD OLD/ }));
    const { removed, ignored } = await api.get('/api/v2/plant');
    expect(ignored).toContain('OLD');
    expect(removed.map(({ code }) => code)).not.toContain('OLD');
  });

  it('says why a sensor was refused, keeps what was typed, and saves its parameters', async () => {
    const { api, page, addSensor } = await openMachine('Dryer');
    await addSensor('TAKEN');
    const dialog = await openDialog(page, 'Create Sensor');
    await fillIn(dialog, { name: 'Air', uuid: 'TAKEN', location: 'Duct', interval: 5000 });
    await buttonOn(dialog, 'Add Parameter').click();
    await dialog.getByLabel('Parameter Name').fill('humidity');
    await buttonOn(dialog, 'Save').click();
    await dialog.getByText('Failed to save sensor. Please try again.').waitFor();
    await dialog.getByText('The code TAKEN belongs to a sensor on a machine.').waitFor();

    await fillIn(dialog, { uuid: 'AIR 1%', logo: { ...LOGO, buffer: Buffer.from('not a picture') } });
    await buttonOn(dialog, 'Save').click();
    await dialog.getByText('Must be a PNG, JPEG, GIF or WebP picture.').waitFor();
    await submit(dialog, { logo: LOGO });
    expect((await api.get('/api/v2/sensors/AIR%201%25')).data).toMatchObject({
      ...{ name: 'Air', type: 'T1', interface: 'SPI', interval: 5000, interval_pinned: true },
      unit: [{ name: 'humidity', unit: '%' }],
      threshold: [{ name: 'humidity', min: 0, max: 100 }],
    });
  });

  it("follows a sensor's own page through a replacement, and leaves it on a delete", async () => {
    const { api, page, addSensor } = await openMachine('Hoist');
    const machinePage = page.url();
    await addSensor('H-1');
    await sensorOn(page, 'H-1').getByRole('link').click();
    await heading(page, 'H-1').waitFor();
    await runDialog(page, 'Replace Sensor: H-1', { code: 'H-2' });
    await page.waitForURL('**/sensor/H-2');
    await runDialog(page, 'Delete Sensor: H-1', { history: true });
    await page.waitForURL(machinePage);
    expect((await api.get('/api/v2/plant')).removed.map(({ code }) => code)).not.toContain('H-2');
  });

  it('takes an open tab to the new code when someone else replaces its sensor', async () => {
    const { api, page, addSensor } = await openMachine('Winch');
    const gateway = await product.thrum.connectGateway();
    await addSensor('W-1');
    await gateway.publish('W-2', HEALTHY);
    await expect.poll(() => api.sensors()).toContain('W-2');
    await page.goto('/app/area/unassigned/sensor/W-1/history?against=day');
    await heading(page, 'W-1').waitFor();
    await api.post('/api/v2/sensors/W-1/replace', { code: 'W-2' });
    await gateway.publish('W-1', HEALTHY);
    await page.waitForURL('**/sensor/W-2/history?against=day');
    await heading(page, 'W-1').waitFor();
    await api.post('/api/v2/sensors/W-2/replace', { code: 'W-3' });
    await page.waitForURL('**/sensor/W-3/history?against=day');
  });

  it('asks on Devices which is which when two gateways use one code, and takes either answer', async () => {
    const { api, page } = await openMachine('Kiln fan');
    const [east, west] = await Promise.all(
      ['EAST', 'WEST'].map((code) => product.thrum.connectGateway({ code })),
    );
    for (const code of ['CH1', 'CH2']) {
      await keepPublishing(east, code, HEALTHY);
      await keepPublishing(west, code, { ...HEALTHY, rms: 20 });
    }
    await page.goto('/app/devices');
    const question = (code) =>
      page.getByRole('listitem').filter({ hasText: `Is ${code} two sensors or one?` });
    await expectSensor(question('CH1'), 'CH1@WEST', 'Unsatisfactory, fresh');
    expect(await sensorOn(question('CH1'), 'CH1').innerText()).toContain('Gateway EAST');

    await runDialog(page, 'Two sensors', { second_name: 'West bearing' }, question('CH1'));
    const tab = await openSignedIn(product, '/app/area/unassigned/sensor/CH2@WEST');
    await runDialog(page, 'One sensor', {}, question('CH2'));
    await tab.waitForURL('**/sensor/CH2');
    await page.getByRole('heading', { name: /^Which sensor is which/ }).waitFor({ state: 'detached' });
    const { sensors } = await api.get('/api/v2/plant');
    expect(
      sensors
        .filter(({ uuid }) => uuid.startsWith('CH'))
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['CH1', 'CH2', 'West bearing']);
  });

  it('says so when a delete fails, or its Actuator Type is gone already', async () => {
    const { api, page, device } = await openMachine('Crane');
    const dialog = await openDialog(page, 'Delete Actuator Type');
    await page.route('**/api/**', (request) => request.abort());
    await buttonOn(dialog, 'Delete').click();
    expect(await dialog.getByRole('alert').innerText()).toContain(
      'Failed to delete actuator. Please try again.',
    );

    // The page still cannot read the plant, so it does not learn of this delete.
    await api.request('DELETE', `/data/api/v1/${device}/actuators/${page.url().split('/').at(-1)}/`);
    await page.route('**/actuators/**', (request) => request.continue());
    await buttonOn(dialog, 'Delete').click();
    await dialog.getByText('Actuator ID is missing. Cannot delete.').waitFor();
  });

  it('moves an Actuator, with its open page, and a gateway to another area', async () => {
    const { api, page, device } = await openMachine('Press');
    const yard = (await api.post('/data/api/v1/areas/', { name: 'Yard' })).data;
    await page
      .getByRole('navigation', { name: 'Breadcrumbs' })
      .getByRole('link', { name: 'Press', exact: true })
      .click();
    await runDialog(page, 'Edit Actuator', {
      area: { label: 'Yard' },
      wifi_password: 'in the cabinet',
      is_public: true,
    });
    await page.waitForURL(`**/area/${yard.uuid}/actuator/${device}`);
    await runDialog(page, 'Edit Actuator', { wifi_name: 'Shop' });
    expect((await api.get(`/data/api/v1/${yard.uuid}/devices/${device}/`)).data).toMatchObject({
      is_public: true,
      gateway: { wifi_name: 'Shop', has_password: true },
    });
    for (const address of [
      `/app/device/${device}`,
      `/app/company/${yard.company}/area/${yard.uuid}/actuator/${device}`,
    ]) {
      await page.goto(address);
      await heading(page, 'Press').waitFor();
    }

    await keepPublishing(await product.thrum.connectGateway({ code: 'GW-Y' }), 'Y-1', HEALTHY);
    await page.goto('/app/devices');
    await runDialog(page, 'Edit Gateway: GW-Y', {
      name: 'Mast',
      area: { label: 'Yard' },
      use_arrival_time: true,
    });
    await expect
      .poll(() => page.locator('[data-gateway=GW-Y]').innerText())
      .toMatch(/Mast\s+GW-Y\s+Connected\s+Yard\s+Arrival time/);
    const dialog = await openDialog(page, 'Create credential: Mast');
    await buttonOn(dialog, 'Create credential').click();
    await dialog.getByText('thrum/plant/GW-Y/').waitFor();
    expect((await api.get('/api/v2/gateway-credentials')).credentials).toContainEqual(
      expect.objectContaining({ name: 'Mast', gateway: 'GW-Y' }),
    );
  });
});
