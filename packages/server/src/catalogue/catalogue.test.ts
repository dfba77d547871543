import { expect, it } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';

const SENSOR = {
  name: 'T1 <b>sensor</b>',
  category: '振動センサー',
  description: "Two lines;\nit's so",
  link: 'example.com/t1',
  price_usd: 19.99,
  price_idr: 32_000_000_000,
  price_jpy: 0,
};

inEachSetUp((thrum) => {
  const listed = async () => (await thrum.caller()('GET', '/api/v2/public/products')).body.products;
  const add = (change, user = thrum.admin) => user.call('POST', '/api/v2/products', { ...SENSOR, ...change });

  it('starts empty, shows anyone what a superadmin adds, changes and deletes, and audits it', async () => {
    expect(await listed()).toEqual([]);
    const { status, body: product } = await add();
    expect(status).toBe(201);
    expect(await listed()).toEqual([{ ...SENSOR, uuid: product.uuid }]);

    const path = `/api/v2/products/${product.uuid}`;
    await thrum.admin.call('PUT', path, { ...SENSOR, price_usd: '21.5' });
    expect(await listed()).toEqual([{ ...product, price_usd: 21.5 }]);

    expect((await thrum.admin.call('DELETE', path)).status).toBe(204);
    expect(await listed()).toEqual([]);
    expect((await thrum.admin.call('DELETE', path)).status).toBe(404);
    expect((await thrum.admin.call('PUT', path, SENSOR)).status).toBe(404);

    const { entries } = (await thrum.admin.call('GET', '/api/v2/system/audit')).body;
    const deeds = entries.filter(({ kind }) => kind === 'product');
    expect(deeds.map(({ actor, verb, name, changes }) => [actor, verb, name, changes])).toEqual([
      ['admin', 'delete', SENSOR.name, {}],
      ['admin', 'update', SENSOR.name, { price_usd: { from: 19.99, to: 21.5 } }],
      ['admin', 'create', SENSOR.name, {}],
    ]);
  });

  it.each([
    ['name', '  '],
    ['category', 'All'],
    ['category', '---'],
    ['description', 'a\0b'],
    ['link', 'javascript:alert(1)'],
    ['price_usd', 1.005],
    ['price_usd', ''],
    ['price_idr', -1],
    ['price_idr', 1e13],
    ['price_jpy', 1.5],
  ])('refuses the %s %j', async (field, value) => {
    const { status, body } = await add({ [field]: value });
    expect([status, Object.keys(body.error.fields)]).toEqual([400, [field]]);
  });

  it("cannot be changed by a company's admin", async () => {
    expect((await add({}, thrum.rival)).status).toBe(403);
  });

  it('needs neither a description nor a link', async () => {
    const { body } = await add({ description: undefined, link: undefined });
    expect(body).toMatchObject({ description: '', link: '' });
  });
});
