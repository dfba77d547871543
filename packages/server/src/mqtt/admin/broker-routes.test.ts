import { randomUUID } from 'node:crypto';
import { needs } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../platform/database/open-database.ts';
import { inEachSetUp } from '../../server.fixture.ts';
import { client, startPlantBroker } from '../brokers.fixture.ts';

const BROKERS = '/api/v2/brokers';
const CREDENTIALS = '/api/v2/gateway-credentials';

function companyBrokers(thrum) {
  let mosquitto;
  beforeAll(async () => void (mosquitto = await startPlantBroker({ companies: ['plant', 'other'] })));
  afterAll(() => mosquitto.stop());

  const secured = () => {
    const { ca, client: own } = mosquitto.certificates;
    return {
      name: 'Site',
      url: mosquitto.at('mqtts'),
      ...mosquitto.account,
      ca,
      certificate: own.cert,
      key: own.key,
    };
  };
  const listed = async () => (await thrum.admin.call('GET', BROKERS)).body.brokers;
  async function add(input) {
    const { body } = await thrum.admin.call('POST', BROKERS, input);
    onTestFinished(() => thrum.admin.call('DELETE', `${BROKERS}/${body.id}`));
    return body;
  }
  async function publish(company, sensor, value) {
    const gateway = await client(mosquitto.gatewayUrl(company));
    await gateway.publishAsync(`thrum/${company}/SITE/${sensor}/100`, String(value), { qos: 1 });
  }
  const reads = (sensor, value) => expect.poll(() => thrum.latest(sensor, 100)).toMatchObject([{ value }]);

  test('delivers only to its own company, also what was queued while Thrum was down, and shows no secret', async () => {
    const input = secured();
    const broker = await add(input);
    expect(broker).toMatchObject({ state: 'connected', problem: null, has_password: true });
    await publish('other', 'THEIRS', 40);
    await publish('plant', 'OURS', 41);
    await reads('OURS', 41);
    expect((await thrum.nodes(thrum.rival)).map(({ node_code }) => node_code)).not.toContain('THEIRS');

    const { password, key, ...rest } = input;
    const changed = await thrum.admin.call('PUT', `${BROKERS}/${broker.id}`, { ...rest, name: 'Mill' });
    expect(changed.body).toEqual({ ...broker, name: 'Mill' });
    const database = await openDatabase(thrum.config);
    onTestFinished(() => database.close());
    const rows = ['brokers', 'audit_log'].map((table) =>
      database.read.selectFrom(table).selectAll().execute(),
    );
    const visible = JSON.stringify([await listed(), await Promise.all(rows)]);
    for (const secret of [password, key.split('\n')[1]]) expect(visible).not.toContain(secret);

    await publish('plant', 'OURS', 42);
    await mosquitto.halt();
    await thrum.restart();
    expect((await thrum.caller()('GET', '/readyz')).status).toBe(200);
    await expect
      .poll(listed)
      .toMatchObject([{ state: 'down', problem: expect.stringContaining('Nothing listens') }]);
    await mosquitto.resume();
    await publish('plant', 'OURS', 43);
    await reads('OURS', 43);
    expect(await listed()).toMatchObject([
      { client_id: broker.client_id, state: 'connected', problem: null },
    ]);

    await thrum.admin.call('DELETE', `${BROKERS}/${broker.id}`);
    const successor = await client(mosquitto.url, { clientId: broker.client_id, clean: false });
    expect(successor.connackPacket.sessionPresent).toBe(false);
  });

  test.each([
    [{ password: 'wrong' }, 'Check the user name and the password'],
    [{ ca: null }, 'is not trusted'],
    [{ certificate: null, key: null }, 'wants a client certificate'],
  ])('says what to change when it has %j', async (change, advice) => {
    expect(await add({ ...secured(), ...change })).toMatchObject({
      state: 'down',
      problem: expect.stringContaining(advice),
    });
  });

  test('is refused where it could not work, and to all but a superadmin', async () => {
    const { stranger } = mosquitto.certificates;
    const { id } = await add(secured());
    for (const [field, change] of [
      ['url', { url: mosquitto.signedIn('mqtts') }],
      ['url', { url: mosquitto.at('mqtt') }],
      ['ca', { ca: 'text' }],
      ['certificate', { certificate: stranger.cert + stranger.key }],
      ['key', { key: stranger.key }],
      ['password', { url: mosquitto.at('wss'), password: undefined }],
    ]) {
      const { body } = await thrum.admin.call('PUT', `${BROKERS}/${id}`, { ...secured(), ...change });
      expect(Object.keys(body.error.fields)).toEqual([field]);
    }
    expect((await thrum.admin.call('POST', BROKERS, secured())).status).toBe(409);
    expect((await thrum.rival.call('POST', BROKERS, secured())).status).toBe(403);
    expect((await thrum.rival.call('GET', BROKERS)).body).toEqual({ brokers: [] });
  });
}

function provisionedCredentials(thrum) {
  const make = async (user, more) => (await user.call('POST', CREDENTIALS, { name: 'Test', ...more })).body;
  const connect = ({ username, password, broker }, options, port = broker.port) =>
    client(`mqtt://127.0.0.1:${port}`, { username, password, protocolVersion: 5, ...options });
  const mayPublish = (gateway, topic) =>
    gateway.publishAsync(topic, '50', { qos: 1 }).then(
      () => true,
      () => false,
    );
  async function allowed(gateway, topics) {
    const answers = await Promise.all(topics.map((topic) => mayPublish(gateway, topic)));
    return topics.filter((_, place) => answers[place]);
  }

  beforeAll(async () => {
    const { write, close } = await openDatabase(thrum.config);
    const { id } = await write
      .selectFrom('companies')
      .select('id')
      .where('key', '=', 'plant')
      .executeTakeFirst();
    const grant = { company_id: id, uuid: randomUUID(), topic: 'spBv1.0/G/#', created: 0 };
    await write.insertInto('topic_grants').values(grant).execute();
    await close();
  });

  test("reach their company's topics, or their gateway's, and its grants", async () => {
    const [whole, single] = [await make(thrum.admin), await make(thrum.admin, { gateway: 'GW1' })];
    expect(whole.broker).toMatchObject({ embedded: false, provisioned: true, one_connection: true });
    const own = ['spBv1.0/G/NDATA/N', 'thrum/plant/GW1', 'thrum/plant/GW1/S/100', 'thrum/plant/GW2/T/100'];
    const topics = [...own, 'thrum/other/GW/S/100', 'spBv1.0/H/NDATA/N', '$CONTROL/dynamic-security/v1'];
    expect(await allowed(await connect(whole), topics)).toEqual(own);
    expect(await allowed(await connect(single), topics)).toEqual(own.slice(0, 3));
    expect(await allowed(await client(thrum.mosquitto.gatewayUrl(), { protocolVersion: 5 }), topics)).toEqual(
      own,
    );
    await expect.poll(() => thrum.latest('S', 100)).toMatchObject([{ value: 50 }]);
    for (const password of ['wrong', undefined])
      await expect(connect({ ...whole, username: 'plant', password })).rejects.toThrow('Not authorized');
  });

  test("receive their commands and nothing of another company's, and cannot take over a session", async () => {
    const [ours, theirs] = [await make(thrum.admin), await make(thrum.rival)];
    const node = await connect(ours);
    const listener = await connect(theirs, { clientId: ours.username });
    await expect(connect(theirs, { clientId: ours.username }, thrum.mosquitto.port)).rejects.toThrow(
      'Not authorized',
    );
    await node.subscribeAsync('spBv1.0/G/NCMD/N');
    await listener.subscribeAsync(['#', '$CONTROL/#', '$SYS/#']);
    await node.publishAsync('thrum/plant/GW1/S/100', '51', { qos: 1 });
    await (await client(thrum.mosquitto.url)).publishAsync('spBv1.0/G/NCMD/N', 'rebirth', { qos: 1 });
    await make(thrum.admin);
    await listener.publishAsync('thrum/other/GW/S/100', '52', { qos: 1 });
    await expect.poll(() => [node.received, listener.received]).toEqual([['rebirth'], ['52']]);
    expect(node.connected).toBe(true);
  });

  test('are not made while Mosquitto is away, and are revoked when it is back', async () => {
    const [kept, revoked] = [await make(thrum.admin), await make(thrum.admin)];
    await thrum.mosquitto.halt();
    const refused = await thrum.admin.call('POST', CREDENTIALS, { name: 'Never' });
    expect(refused).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringContaining('Mosquitto') } },
    });
    expect(JSON.stringify((await thrum.admin.call('GET', CREDENTIALS)).body)).not.toContain('Never');
    await thrum.admin.call('DELETE', `${CREDENTIALS}/${revoked.id}`);
    await thrum.mosquitto.resume();
    await expect.poll(() => connect(revoked).catch(({ message }) => message)).toMatch(/Not authorized/);
    expect(await mayPublish(await connect(kept), 'thrum/plant/GW1/S/100')).toBe(true);
  });

  test('are disconnected when revoked, or when their company is deleted', async () => {
    const credentials = [await make(thrum.admin), await make(thrum.rival)];
    const gateways = await Promise.all(credentials.map((credential) => connect(credential)));
    await thrum.admin.call('DELETE', `${CREDENTIALS}/${credentials[0].id}`);
    await expect.poll(() => gateways.map(({ connected }) => connected)).toEqual([false, true]);
    const [{ uuid }] = (await thrum.rival.call('GET', '/data/api/v1/companies')).body.data;
    expect((await thrum.admin.call('DELETE', `/api/v2/superadmin/clients/${uuid}`)).status).toBe(204);
    await expect.poll(() => gateways[1].connected).toBe(false);
    for (const credential of credentials) await expect(connect(credential)).rejects.toThrow('Not authorized');
  });
}

inEachSetUp((thrum, real) => {
  if (real) describe('credentials on Mosquitto', () => provisionedCredentials(thrum));
  else describe.runIf(needs('mosquitto', 'openssl'))("a company's own broker", () => companyBrokers(thrum));
});
