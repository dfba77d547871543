import { WALL_NAMESPACE } from '@thrum/protocol';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { formOf, newMachine } from '../plant/machine.fixture.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { inEachSetUp } from '../server.fixture.ts';

const CLIENTS = '/api/v2/superadmin/clients';
const TABLES = ['series', 'sensors', 'gateways', 'alarms', 'devices', 'files', 'journal'];

inEachSetUp((thrum) => {
  let database;
  beforeAll(async () => void (database = await openDatabase(thrum.config)));
  afterAll(() => database.close());
  const run = async (query) => (await sql.raw(query).execute(database.write)).rows;
  const count = async (rows) => (await run(`select count(*) as count from ${rows}`))[0].count;

  function attach(user, fields, megabytes) {
    const form = formOf(fields);
    const pdf = new Blob(['%PDF-1.4\n', Buffer.alloc(megabytes * 2 ** 20)], { type: 'application/pdf' });
    form.append('file', pdf, 'manual.pdf');
    return user.call('POST', '/api/v2/datasheets', form);
  }

  it("deleting an area takes its large files, and no other area's", async () => {
    const [gone, kept] = [await newMachine(thrum.admin), await newMachine(thrum.admin)];
    await gone.addSensor('FILED');
    for (const owner of [{ device: gone.device.uuid }, { sensor: 'FILED' }])
      expect((await attach(thrum.admin, owner, 17)).status).toBe(201);
    const { body: sheet } = await attach(thrum.admin, { device: kept.device.uuid }, 18);
    expect((await thrum.admin.call('DELETE', gone.area.path)).status).toBe(204);
    expect((await thrum.admin.call('GET', '/api/v2/datasheets')).body).toEqual([sheet]);
    expect(await count('files')).toBe(1);
    await thrum.admin.call('DELETE', kept.area.path);
  });

  it("a deleted company is gone at once, and its history is erased without delaying other companies' readings", async () => {
    const { admin, rival } = thrum;
    const { device } = await newMachine(rival);
    await rival.call('PUT', device.path, { is_public: true });
    await attach(rival, { device: device.uuid }, 0);
    await rival.call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0 });
    const rows = Array.from({ length: 100 }, (_, n) => ({ sensor: `S${n}`, 100: 40, 101: 20, 107: 2 }));
    await thrum.publish('GW', rows, 'other');
    await run(`with recursive minutes(n) as (select 0 union all select n + 1 from minutes where n < 99)
      insert into minute_buckets (series_id, time, count, min, max, sum)
      select id, n * 60000, 1, 1, 1, 1 from series, minutes`);

    const { token: key } = (await rival.call('POST', '/api/v2/api-keys', { name: 'Script', role: 'viewer' }))
      .body;
    const { url } = (await rival.call('POST', '/api/v2/displays', { name: 'Hall' })).body;
    const openWall = () =>
      thrum.screen({ token: new URL(url).hash.slice(1) }, { url: thrum.config.publicUrl + WALL_NAMESPACE });
    const wall = await openWall();
    const statuses = async () => [
      (await rival.call('GET', '/api/v2/plant')).status,
      (await thrum.caller(key)('GET', '/api/v2/plant')).status,
      (await thrum.caller()('GET', `/api/v2/public/machines/${device.uuid}`)).status,
    ];
    expect(await statuses()).toEqual([200, 200, 200]);
    const { uuid } = (await admin.call('GET', CLIENTS)).body.clients.find((one) => one.key === 'other');
    const [{ id }] = await run("select id from companies where key = 'other'");
    const history = `minute_buckets join series on series.id = series_id where company_id = ${id}`;

    expect((await admin.call('DELETE', `${CLIENTS}/${uuid}`)).status).toBe(204);
    expect(await count(history)).toBeGreaterThan(0);
    expect(await statuses()).toEqual([403, 401, 404]);
    expect((await admin.call('GET', CLIENTS)).body.clients).toMatchObject([{ key: 'plant' }]);
    expect((await admin.call('GET', '/api/v2/system/health')).body).toMatchObject({ companies: 1 });
    expect((await admin.call('DELETE', `${CLIENTS}/${uuid}`)).status).toBe(404);
    await expect.poll(() => wall.socket.connected).toBe(false);
    await expect(openWall()).rejects.toThrow();

    await thrum.restart();
    await thrum.publish('GW/OURS', { 100: 41 });
    expect(await thrum.latest('OURS', 100)).toMatchObject([{ value: 41 }]);
    await admin.call('POST', CLIENTS, { key: 'other', name: 'Again', admin_username: 'rival' });
    expect((await rival.call('GET', '/api/v2/plant')).body.sensors).toEqual([]);

    await expect.poll(() => count(`companies where id = ${id}`), { timeout: 50_000 }).toBe(0);
    for (const table of TABLES) expect(await count(`${table} where company_id = ${id}`)).toBe(0);
    expect(await count('minute_buckets where series_id not in (select id from series)')).toBe(0);
    expect(await thrum.latest('OURS', 100)).toMatchObject([{ value: 41 }]);
  });
});
