import { sql } from 'kysely';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../platform/database/open-database.ts';
import { inEachSetUp } from '../server.fixture.ts';

inEachSetUp((thrum, real) => {
  let database;
  beforeAll(async () => void (database = await openDatabase(thrum.config)));
  afterAll(() => database.close());
  const run = (statement) => sql.raw(statement).execute(database.write);
  const get = async (path, user = thrum.admin) => (await user.call('GET', `/api/v2/${path}`)).body;
  const valuesOf = async (code, user) =>
    (await get(`sensors/${code}/readings?data_index=100`, user)).readings?.map(({ value }) => value);
  const rejections = async (user) => (await get('rejections', user)).rejections;

  /** Has the database itself refuse some rows of a table, until the function that it gives is called. */
  async function refuse(table, condition) {
    await run(
      real
        ? `alter table ${table} add constraint refusal check (not (${condition})) not valid`
        : `create trigger refusal before insert on ${table} when new.${condition} begin select raise(abort, 'No'); end`,
    );
    const admit = () =>
      run(real ? `alter table ${table} drop constraint if exists refusal` : 'drop trigger if exists refusal');
    onTestFinished(admit);
    return admit;
  }

  test('a sensor that can never be stored is listed as a rejection, and the rest of its batch is kept', async () => {
    const admit = await refuse('sensors', "code = 'BAD'");
    const gateway = await thrum.gatewayOf('plant');
    const codes = ['A', 'B', 'BAD', 'C', 'A'];
    await Promise.all(
      codes.map((code, n) => gateway.publishAsync(`thrum/plant/NEW/${code}/100`, String(n), { qos: 1 })),
    );
    await thrum.publish('NEW', [
      { sensor: 'BAD', 100: 5 },
      { sensor: 'D', 100: 6 },
    ]);
    expect(await Promise.all(['A', 'B', 'C', 'D', 'BAD'].map((code) => valuesOf(code)))).toEqual([
      [0, 4],
      [1],
      [3],
      [6],
      undefined,
    ]);
    const reason = expect.stringContaining('The database refused readings');
    expect(await rejections()).toMatchObject([
      { topic: 'thrum/plant/NEW', gateway: 'NEW', reason },
      { topic: 'thrum/plant/NEW/BAD/100', payload: '2', reason },
    ]);

    await admit();
    await thrum.publish('NEW/BAD/100', '7');
    expect([await valuesOf('BAD'), await valuesOf('D')]).toEqual([[7], [6]]);
  });

  test("one company's refused readings stall no other, are never shown, and can be sent again", async () => {
    const time = Date.now();
    await thrum.publish('GW/THEIRS/100', { time: time - 1000, value: 40 }, 'other');
    const { rows } = await run("select id from companies where key = 'other'");
    const admit = await refuse('journal', `company_id = ${rows[0].id}`);
    const gateway = await thrum.gatewayOf('other');
    void gateway.publishAsync('thrum/other/GW/THEIRS/100', JSON.stringify({ time, value: 41 }), { qos: 1 });
    await expect.poll(() => rejections(thrum.rival)).toMatchObject([{ topic: 'thrum/other/GW/THEIRS/100' }]);
    await thrum.publish('GW/OURS/100', '50');
    expect(await valuesOf('OURS')).toEqual([50]);
    expect(await thrum.latest('THEIRS', 100, thrum.rival)).toMatchObject([{ value: 40 }]);

    await admit();
    await thrum.publish('GW/THEIRS/100', { time, value: 41 }, 'other');
    expect(await thrum.latest('THEIRS', 100, thrum.rival)).toMatchObject([{ time, value: 41 }]);
  });

  test('an alarm that is refused leaves its readings stored, and is raised once it can be', async () => {
    await thrum.admin.call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0 });
    const admit = await refuse('alarms', "kind = 'limit'");
    await thrum.publish('GW/HOT/100', '150');
    expect(await valuesOf('HOT')).toEqual([150]);
    expect((await rejections())[0]).toMatchObject({
      payload: 'HOT',
      reason: expect.stringContaining('alarm'),
    });

    await admit();
    await thrum.publish('GW/HOT/100', '151');
    await expect.poll(async () => (await get('alarms?sensor=HOT')).alarms).toMatchObject([{ active: true }]);
  });
});
