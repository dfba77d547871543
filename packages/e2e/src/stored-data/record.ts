// Records a small plant as the built Thrum stores it, for every later version to open. The recording goes into
// packages/server/stored-data, named after the last migration.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import Sqlite from 'libsql';
import { cheapenAdminPassword } from '../harness/cheap-password.ts';
import { ROOT, runThrum } from '../harness/command.ts';
import { ADMIN, prepareThrum } from '../harness/thrum.ts';

const SECRET_KEY = 'the-key-of-a-recorded-test-plant-and-of-nothing-else';
const [WIFI_PASSWORD, WEBHOOK_URL] = ['a Wi-Fi password', 'https://hooks.example.com/a-secret-path'];
const PDF = '%PDF-1.4\n%%EOF\n';
const FOLDING_MS = 6000;

async function addRecords(api) {
  const add = async (path, fields) => (await api.post(`/data/api/v1/${path}/`, fields)).data.uuid;
  const area = await add('areas', { name: 'ポンプ室' });
  const pump = { name: 'Pump', type: 'Electric Actuator', location: 'Bay 1' };
  const device = await add(`${area}/devices`, {
    ...pump,
    gateway: { wifi_name: 'Plant', wifi_password: WIFI_PASSWORD },
  });
  const motor = await add(`${device}/actuators`, {
    name: 'Motor',
    type: 'Induction',
    series: 'IM-1',
    location: 'Top',
  });
  await add(`${motor}/sensors`, { name: 'Drive end', uuid: 'P101-DE', location: 'Drive end' });
  const form = new FormData();
  form.append('device', device);
  form.append('file', new Blob([PDF]), 'manual.pdf');
  await api.request('PUT', '/api/v2/retention', { raw_days: null, minute_days: null, hour_days: null });
  await api.request('PUT', '/api/v2/alarm-settings', { on_delay_s: 0, off_delay_s: 0 });
  await api.post('/api/v2/notification-channels', {
    name: 'Hook',
    kind: 'json',
    url: WEBHOOK_URL,
    enabled: false,
  });
  await api.post('/api/v2/displays', { name: 'Hall' });
  await api.post('/api/v2/sensors/P101-DE/notes', { text: 'Bearing greased' });
  return {
    file: { path: (await api.post('/api/v2/datasheets', form)).file, text: PDF },
    apiKey: (await api.post('/api/v2/api-keys', { name: 'Script', role: 'viewer' })).token,
  };
}

/** Leaves some readings folded into buckets, and some in the journal. */
async function addHistory(thrum, api) {
  const gateway = await thrum.connectGateway();
  const from = Date.now() - 3 * 3_600_000;
  const row = (_, step) => ({
    sensor: 'P101-DE',
    time: from + step * 45_000,
    temperature: 50 + step / 8,
    rms: 2.1,
  });
  await gateway.publishBatch(Array.from({ length: 20 }, row));
  await thrum.kill('SIGTERM');
  await thrum.start();
  await sleep(FOLDING_MS);
  await gateway.publish('P101-DE', { temperature: 54.2, rms: 6.5 });
  const [alarm] = (await api.get('/api/v2/alarms')).alarms;
  await api.post(`/api/v2/alarms/${alarm.id}/acknowledge`, { comment: 'Seen' });
  // The alarm's answer says whether its latest reading is fresh, which it will not be when the recording is opened.
  await gateway.client.publishAsync('thrum/plant/GW-1/_status', 'offline', { qos: 1 });
  return `data_index=100&from=${from}&to=${Date.now()}`;
}

/** Records the API's answers that do not depend on the time of asking. */
async function answersOf(api, range) {
  const paths = [
    `/api/v2/sensors/P101-DE/readings?${range}`,
    `/api/v2/sensors/P101-DE/trend?${range}&points=3`,
    `/api/v2/sensors/P101-DE/notes`,
    '/api/v2/alarms?kind=limit',
    '/api/v2/thresholds/sensor/P101-DE',
    '/api/v2/datasheets',
    '/api/v2/displays',
    '/api/v2/notification-channels',
    '/api/v2/members',
    '/api/v2/retention',
    '/data/api/v1/areas/',
  ];
  const answers = { 'POST /api/v2/Assets': await api.post('/api/v2/Assets') };
  for (const path of paths) answers[`GET ${path}`] = await api.get(path);
  return answers;
}

const thrum = await prepareThrum();
try {
  const dataDir = thrum.settings.THRUM_DATA_DIR;
  await writeFile(join(dataDir, 'secret.key'), SECRET_KEY);
  await thrum.start();
  const api = await thrum.signIn();
  const facts = {
    admin: ADMIN,
    secretKey: SECRET_KEY,
    secrets: [WIFI_PASSWORD, WEBHOOK_URL],
    ...(await addRecords(api)),
    answers: await answersOf(api, await addHistory(thrum, api)),
  };
  await thrum.kill('SIGTERM');
  cheapenAdminPassword(thrum);

  const database = new Sqlite(join(dataDir, 'thrum.db'));
  const { format } = database.prepare('select max(name) as format from kysely_migration').get();
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
  const folder = join(ROOT, 'packages/server/stored-data', format);
  // This fails if the format has been recorded already, since a recording is never replaced.
  await mkdir(folder);
  await writeFile(join(folder, 'thrum.db.gz'), gzipSync(await readFile(join(dataDir, 'thrum.db'))));
  await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts)}\n`);
  process.exitCode = await runThrum(['backup', join(folder, 'thrum.backup')], thrum.settings).exited;
} finally {
  await thrum.stop();
}
