import { needs, startWebhook } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EMBEDDED } from '../harness/index.ts';
import { openSignedIn, useProduct } from './screen.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Changes every kind of field. Whatever is typed is in capitals, so any lower-case word is the product's. */
async function changeEverything(thrum, hook) {
  const api = await thrum.signIn();
  const [put, patch] = ['PUT', 'PATCH'].map((method) => (path, body) => api.request(method, path, body));
  async function create(collection, fields) {
    const { uuid } = (await api.post(`/data/api/v1/${collection}/`, { location: 'BAY', ...fields })).data;
    return [uuid, `/data/api/v1/${collection}/${uuid}/`];
  }
  const picture = new FormData();
  picture.append('logo', new Blob([Buffer.from(PNG, 'base64')]), 'logo.png');

  await put('/api/v2/company', { name: 'ACME', time_zone: 'Asia/Jakarta' });
  const [area, areaPath] = await create('areas', { name: 'HALL' });
  const [yard, yardPath] = await create('areas', { name: 'YARD' });
  const [device, devicePath] = await create(`${area}/devices`, { name: 'PUMP', type: 'Servo Motor' });
  const [actuator, actuatorPath] = await create(`${device}/actuators`, { name: 'M', type: 'G', series: 'G' });
  await (await thrum.connectGateway()).publish('S1', { rms: 1 });
  const [, sensorPath] = await create(`${actuator}/sensors`, { name: 'S1', uuid: 'S1' });
  await put(areaPath, picture);
  await put(devicePath, { type: 'Electric Actuator', is_public: true });
  await put(devicePath, { gateway: { wifi_name: 'SHOP', wifi_password: 'SECRET' } });
  await put(actuatorPath, { direction: 'CCW', current: 1234.5, pins: [4] });
  await put(sensorPath, { threshold: [{ name: 'rms', min: 0.5, max: 7 }], actuator: '' });
  await patch('/api/v2/gateways/GW-1', { area: yard, use_arrival_time: true });
  await api.request('DELETE', yardPath);
  await put('/api/v2/thresholds/company', { rms: { maxGood: 1.5, maxSat: 2, maxUnsat: 3 } });
  await put('/api/v2/alarm-settings', { on_delay_s: 0 });
  await put(`/api/v2/service/machines/${device}`, { out_of_service: true, comment: 'OVERHAUL' });
  await put(`/api/v2/service/machines/${device}/schedule`, {
    schedule: [{ day: 'Monday', time: '06:00 - 14:00' }],
  });
  await api.post('/api/v2/sensors/S1/notes', { text: 'GREASED', time: Date.UTC(2026, 0, 31, 20) });
  const display = await api.post('/api/v2/displays', { name: 'TV', language: 'ja', theme: 'dark' });
  await patch(`/api/v2/displays/${display.id}`, { areas: [area, 'unassigned'] });
  await api.post('/api/v2/notification-channels', {
    ...{ name: 'HOOK', kind: 'template', enabled: false, url: hook.url, language: 'ja' },
    ...{ template: '{{text}}', template_type: 'text', min_severity: 'critical' },
  });
  await api.post('/api/v2/mappings', { preset: 'senml', topic: 'A/+' });
  const options = { sensor: { level: 2 }, values: [{ path: '$.T', data_index: 100 }], date_order: 'dmy' };
  await api.post('/api/v2/mappings', { preset: 'custom', topic: 'A/+', options });
  await api.post('/api/v2/api-keys', { name: 'KEY', role: 'viewer' });

  const product = { name: 'T1', category: 'A', price_usd: 1, price_idr: 1, price_jpy: 1 };
  const { uuid } = await api.post('/api/v2/products', product);
  await put(`/api/v2/products/${uuid}`, { ...product, price_idr: 1_500_000 });
  await put('/api/v2/retention', { raw_days: 400, minute_days: null, hour_days: null });
  picture.append('name', 'ANA');
  picture.append('email', '');
  await put('/api/v2/account', picture);
}

describe.runIf(needs('chromium'))('the audit log', () => {
  const product = useProduct(EMBEDDED, () => ({ THRUM_WEBHOOK_NETWORKS: '127.0.0.1' }));
  let hook;
  beforeAll(async () => {
    hook = await startWebhook();
    await changeEverything(product.thrum, hook);
  });
  afterAll(() => hook?.stop());

  /** Returns the changes in the company's log and in the installation's, without each entry's heading. */
  async function changesIn(locale) {
    const page = await openSignedIn(product, '/app/setting/audit', { locale });
    const [lines, more] = [page.locator('.audit-list li > small'), page.locator('.show-more')];
    await more.click();
    await more.waitFor({ state: 'detached' });
    const ofCompany = await lines.allInnerTexts();
    await page.goto('/superadmin/home');
    await lines.first().waitFor();
    return [...ofCompany, ...(await lines.allInnerTexts())].map((line) => line.replace(/\s/g, ' '));
  }

  it('names fields and values in the words that their forms use', async () => {
    expect(await changesIn('en')).toEqual(
      expect.arrayContaining([
        'Time zone: Not set → Asia/Jakarta',
        'Logo: Not set → New picture',
        'Wi-Fi Name: Not set → SHOP',
        'Wi-Fi Password: Not set → •••',
        'Min and max: None → RMS vibration 0.5 – 7',
        'Actuator Type: M → Not on a machine',
        'Area: Unassigned → (deleted)',
        'RMS vibration: Inherited → Max Good 1.5 mm/s / Max Satisfactory 2 mm/s / Max Unsatisfactory 3 mm/s',
        'Operating schedule: Always → Mon 06:00 - 14:00',
        'Time: 01-02-2026 03:00:00',
        'Theme: Dark',
        'Areas: All areas → HALL, Unassigned',
        'Format: SenML → Chosen fields',
        'Sensor: Not set → Topic level 2',
        'Your choices: Not set → $.T = Temperature',
        'Price (IDR): Rp 1 → Rp 1.500.000',
      ]),
    );
  });

  it('writes Indonesian words and numbers', async () => {
    expect(await changesIn('id')).toEqual(
      expect.arrayContaining(['Arus (A): Belum diatur → 1.234,5', 'Publik: Tidak → Ya', 'Tema: Gelap']),
    );
  });

  it('leaves no English word, code or JSON in Japanese', async () => {
    const lines = await changesIn('ja');
    const unchanged = /Asia\/Jakarta|Wi-Fi|Webhook|SenML|English|mm\/s|Rp|Plant|admin/g;
    expect(lines.length).toBeGreaterThan(40);
    expect(lines.filter((line) => /[a-z]|[{}"]/.test(line.replace(unchanged, '')))).toEqual([]);
  });
});
