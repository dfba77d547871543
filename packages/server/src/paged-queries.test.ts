// A page must cost about what it shows. One that sorts or scans its whole table makes an export quadratic.
import { DAY_MS, HOUR_MS, planTrend } from '@thrum/domain';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { readAudit } from './accounts/audit.ts';
import { createCompany } from './accounts/companies.ts';
import { readAlarms } from './alarms/read-alarms.ts';
import { readMinuteMeans } from './history/read-minute-means.ts';
import { readReadings } from './history/read-readings.ts';
import { readTrend } from './history/read-trend.ts';
import { BUCKET_TABLES } from './history/series.ts';
import { readTouchedBuckets } from './history/touched-buckets.ts';
import { readDeliveries } from './notify/read-deliveries.ts';
import { onEachDatabase } from './platform/database/engines.fixture.ts';
import { postgresVisits, sqliteSteps } from './platform/database/plans.fixture.ts';

const ROWS = 20_000;
const PAGE = 50;
const NOW = { wall: 2 * ROWS, running: 0 };

const fill = (count, table, columns, values) =>
  `with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
  insert into ${table} (${columns}) select ${values} from numbers`;

/** Company 1 has nine rows in ten. One alarm in 500 is active, and a third are unacknowledged. */
const OWNER = 'case when n % 10 = 3 then 2 else 1 end';
const plantWith = (bytesOf) => [
  fill(4, 'areas', 'company_id, uuid, name', `1, 'area' || n, ''`),
  fill(4, 'gateways', 'company_id, code, name, area_id', `1, 'GW' || n, '', n`),
  fill(
    1000,
    'devices',
    'company_id, uuid, name, type, location, area_id',
    `1, 'machine' || n, '', '', '', 1 + n % 4`,
  ),
  fill(
    1000,
    'actuators',
    'company_id, uuid, name, type, location, series, interface, direction, max_vibration, min_temperature, max_temperature, device_id',
    `1, 'part' || n, '', '', '', '', '', '', 0, 0, 0, n`,
  ),
  fill(
    2000,
    'sensors',
    'company_id, code, name, gateway_id, actuator_id, out_of_service',
    `1, 'S' || n, '', 1 + n % 4, 1 + n % 1000, case when n % 7 = 0 then 1 end`,
  ),
  fill(1, 'users', 'uuid, username, password_hash', `'user', 'user', ''`),
  fill(
    ROWS,
    'alarms',
    'company_id, subject, kind, sensor_id, severity, raised, changed, cleared, acknowledged, assignee_id, shelved_until',
    `${OWNER}, 's' || n % 2000, case when n % 4 = 0 then 'silent' else 'limit' end, 1 + n % 2000,
      case when n % 3 = 0 then 'critical' else 'warning' end, n, n, case when n % 500 > 0 then n + 5 end,
      case when n % 3 > 0 then n end, case when n % 50 = 0 then 1 end, case when n % 7 = 0 then 9000000000000 end`,
  ),
  fill(
    ROWS,
    'audit_log',
    'company_id, time, actor, verb, kind, name, changes',
    `case when n % 10 = 7 then null else ${OWNER} end, n, '', 'create', case when n % 2 = 0 then 'sensor' else 'user' end, '', '{}'`,
  ),
  fill(20, 'channels', 'company_id, uuid, settings, secrets', `1, 'channel' || n, '{}', ''`),
  fill(
    ROWS,
    'deliveries',
    'company_id, uuid, channel_id, reason, title, created, expires, state',
    `1, 'd' || n, 1 + n % 20, 'raised', '', n, n, case when n % 5 = 0 then 'failed' else 'sent' end`,
  ),
  fill(4, 'series', 'company_id, sensor_id, parameter', `1, n, '100'`),
  ...Object.entries({
    minute_buckets: ['count, sum, samples', `1, 1, ${bytesOf('000002')}`],
    dense_hours: ['count, sum', '1, 1'],
    sparse_buckets: ['detail, written, hours, samples', `2, 0, '[[0,1]]', ${bytesOf('0006000002')}`],
  }).map(([table, [columns, values]]) =>
    fill(
      ROWS,
      table,
      `series_id, time, min, max, ${columns}`,
      `1 + n % 4, n / 4 * cast(${HOUR_MS} as bigint), 1, 1, ${values}`,
    ),
  ),
];

const ALARM_FILTERS = [
  {},
  ...[
    'open',
    'active',
    'unanswered',
    'closed',
    'out-of-service',
    'shelved',
    'returned',
    'acknowledged',
    'unacknowledged',
  ].map((state) => ({ state })),
  { sensor: 'S7' },
  { sensor: 'S1', state: 'open' },
  { gateway: 'GW1' },
  { machine: 'machine7' },
  { area: 'area1' },
  { assignee: 'user' },
  { kind: 'silent' },
  { severity: 'critical' },
  { from: 100, to: ROWS },
  { ids: [5, 6] },
];

const MIDDLE = (ROWS / 8) * HOUR_MS;
const SERIES = { sensorId: 1, parameter: '100' };
const asDatabase = (queries) => ({ snapshot: (work) => work(queries) });
const HISTORY_READS = {
  forwards: (queries) => readReadings(asDatabase(queries), { ...SERIES, from: MIDDLE, to: 9 * MIDDLE }, PAGE),
  backwards: (queries) => readReadings(asDatabase(queries), { ...SERIES, from: 0, to: MIDDLE }, PAGE, 'desc'),
  trend: (queries) => readTrend(asDatabase(queries), SERIES, planTrend(MIDDLE + 1, MIDDLE + 2 * DAY_MS, 20)),
  means: (queries) => readMinuteMeans(asDatabase(queries), 1, MIDDLE, PAGE),
  fold: (queries) => readTouchedBuckets(queries, new Map([[1, [MIDDLE, 9 * MIDDLE]]])),
};

const PAGES = [
  ...[undefined, ROWS / 2].flatMap((before) => [
    ...ALARM_FILTERS.map((filter) => [
      'alarms',
      { ...filter, before },
      (queries, query) => readAlarms(queries, 1, query),
    ]),
    ['audit_log', { before }, (queries, query) => readAudit(queries, 1, query)],
    ['audit_log', { before, kinds: ['sensor'] }, (queries, query) => readAudit(queries, 1, query)],
    ['audit_log', { before, of: 'installation' }, (queries, query) => readAudit(queries, null, query)],
  ]),
  ...[{}, { undelivered: true }].map((filter) => [
    'deliveries',
    filter,
    (queries, query) => readDeliveries(queries, 1, query, 'en', NOW),
  ]),
];

async function fillPlant(database) {
  for (const key of ['one', 'two']) await createCompany(database.write, key);
  const bytesOf = (hex) => (database.engine === 'sqlite' ? `x'${hex}'` : `decode('${hex}', 'hex')`);
  for (const statement of plantWith(bytesOf)) await sql.raw(statement).execute(database.write);
  if (database.engine === 'postgres') await sql`analyze`.execute(database.write);
}

async function expectFewVisits(database, tables, title, work) {
  const visits = await postgresVisits(database, tables, work);
  expect.soft(visits, title).toBeGreaterThan(0);
  expect.soft(visits, title).toBeLessThan(ROWS / 10);
}

onEachDatabase((open) => {
  test('no page of a list or of history sorts or scans its whole table', async () => {
    const database = await open();
    await fillPlant(database);
    for (const [table, filter, read] of PAGES) {
      const title = `${table} ${JSON.stringify(filter)}`;
      const work = (queries) => read(queries, { ...filter, limit: PAGE });
      if (database.engine === 'postgres') await expectFewVisits(database, [table], title, work);
      else {
        const steps = await sqliteSteps(database, work);
        expect.soft(steps.join('\n'), title).not.toMatch(/^SCAN|TEMP B-TREE/m);
        const search = steps.find((step) => step.startsWith(`SEARCH ${table} `));
        expect.soft(search, title).toMatch(filter.before && !filter.ids ? /id<\?/ : /=\?/);
      }
    }
    for (const [title, work] of Object.entries(HISTORY_READS)) {
      if (database.engine === 'postgres') await expectFewVisits(database, BUCKET_TABLES, title, work);
      else {
        const isOfBuckets = (step) => [...BUCKET_TABLES, 'bucket', 'other'].includes(step.split(' ')[1]);
        const steps = (await sqliteSteps(database, work)).filter(isOfBuckets);
        expect(steps.length).toBeGreaterThan(0);
        for (const step of steps) expect.soft(step, title).toMatch(/^SEARCH .*\(series_id=\?/);
      }
    }
  });
});
