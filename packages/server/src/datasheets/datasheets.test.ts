import { MAX_DATASHEET_BYTES } from '@thrum/protocol';
import { expect, it } from 'vitest';
import { formOf, newMachine, PNG } from '../plant/machine.fixture.ts';
import { inEachSetUp } from '../server.fixture.ts';

const ALL = '/api/v2/datasheets';
const PDF = Buffer.from('%PDF-1.4\n%%EOF\n');

inEachSetUp((thrum) => {
  function upload(fields, bytes = PDF, fileName = 'manual.pdf', user = thrum.admin) {
    const form = formOf(fields);
    form.append('file', new Blob([bytes], { type: 'application/pdf' }), fileName);
    return user.call('POST', ALL, form);
  }
  const attach = async (...given) => (await upload(...given)).body;
  const listed = async (user = thrum.admin) => (await user.call('GET', ALL)).body;
  const statusOf = async (user, ...call) => (await user.call(...call)).status;

  it('attaches, serves, renames and deletes a datasheet, and records who did', async () => {
    const { admin } = thrum;
    const { device } = await newMachine(admin);
    const { status, body: sheet } = await upload({ device: device.uuid });
    expect(status).toBe(201);
    expect(sheet).toMatchObject({
      name: 'manual.pdf',
      media_type: 'application/pdf',
      size: PDF.length,
      device: device.uuid,
      sensor: null,
    });
    expect(await listed()).toEqual([sheet]);

    const file = await admin.call('GET', sheet.file);
    expect(file.body).toEqual(PDF);
    expect(file.headers.get('content-security-policy')).toContain('sandbox');

    const path = `${ALL}/${sheet.uuid}`;
    await admin.call('PATCH', path, { name: ' 取扱説明書 ' });
    expect((await admin.call('GET', path)).body).toEqual({ ...sheet, name: '取扱説明書.pdf' });
    expect((await admin.call('PATCH', path, { name: ' ' })).body.error.fields).toHaveProperty('name');

    expect(await statusOf(admin, 'DELETE', path)).toBe(204);
    expect([await statusOf(admin, 'GET', path), await statusOf(admin, 'GET', sheet.file)]).toEqual([
      404, 404,
    ]);
    const [{ events }] = (await admin.call('GET', '/data/api/v1/companies')).body.data;
    expect(events.slice(0, 3)).toMatchObject([
      { actor: 'admin', kind: 'datasheet', verb: 'delete', name: '取扱説明書.pdf' },
      { verb: 'update', changes: { name: { from: 'manual.pdf', to: '取扱説明書.pdf' } } },
      { verb: 'create', changes: { device: { to: 'Pump' } } },
    ]);
  });

  it("keeps a sensor's datasheet through a new code, and drops datasheets with their machine", async () => {
    const { device, addSensor } = await newMachine(thrum.admin);
    await addSensor('OLD');
    const own = await attach({ device: device.uuid });
    const sensors = await attach({ sensor: 'OLD', name: 'Mounting' }, PNG);
    await thrum.admin.call('POST', '/api/v2/sensors/OLD/replace', { code: 'NEW' });
    expect(await listed()).toEqual([
      { ...sensors, name: 'Mounting.png', device: device.uuid, sensor: 'NEW' },
      own,
    ]);

    await thrum.admin.call('DELETE', device.path);
    expect(await listed()).toEqual([]);
    expect((await upload({ sensor: 'NEW' })).status).toBe(404);
  });

  it('takes a file of 20 MB, and not a byte more', async () => {
    const owner = { device: (await newMachine(thrum.admin)).device.uuid };
    const largest = Buffer.concat([PDF], MAX_DATASHEET_BYTES);
    const { body } = await thrum.admin.call('GET', (await attach(owner, largest)).file);
    expect(largest.equals(body)).toBe(true);
    expect(await upload(owner, Buffer.concat([PDF], MAX_DATASHEET_BYTES + 1))).toMatchObject({
      status: 413,
      body: { error: { fields: { file: 'The file must be at most 20 MB.' } } },
    });
  });

  it('refuses what is no PDF or picture, or has no one owner, and stores none of it', async () => {
    const { device, addSensor } = await newMachine(thrum.admin);
    await addSensor('BOTH');
    const owner = { device: device.uuid };
    const before = await listed();
    for (const [field, ...given] of [
      ['file', owner, 'Only the name says %PDF-1.4', 'fake.pdf'],
      ['file', owner, '<!doctype html><script>alert(1)</script>', 'page.png'],
      ['file', owner, '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>', 'drawing.png'],
      ['file', owner, '', 'empty.pdf'],
      ['device', {}],
      ['device', { ...owner, sensor: 'BOTH' }],
      ['name', { ...owner, name: 'a\0b' }],
      ['name', { ...owner, name: 'a'.repeat(256) }],
    ]) {
      const { status, body } = await upload(...given);
      expect([status, Object.keys(body.error.fields)], JSON.stringify(given)).toEqual([400, [field]]);
    }
    expect(await statusOf(thrum.admin, 'POST', ALL, owner)).toBe(400);
    expect(await listed()).toEqual(before);
  });

  it('makes a hostile name harmless, in the record and in the download', async () => {
    const owner = { device: (await newMachine(thrum.admin)).device.uuid };
    for (const [fileName, name, expected] of [
      ['../../folder/up.pdf', '', 'up.pdf'],
      ['page.html', '', 'page.html.pdf'],
      ['a\u202Efdp.exe', '', 'afdp.exe.pdf'],
      ['ポンプ.PDF', '', 'ポンプ.PDF'],
      ['x.pdf', 'a"\r\nSet-Cookie: b=c', 'a"Set-Cookie: b=c.pdf'],
      ['x.pdf', "<b>'); drop table files; --", "<b>'); drop table files; --.pdf"],
      ['x.pdf', '\u202E', 'datasheet.pdf'],
    ]) {
      const sheet = await attach({ ...owner, name }, PDF, fileName);
      expect(sheet.name).toBe(expected);
      const { headers } = await thrum.admin.call('GET', sheet.file);
      const [, sent] = /^attachment; filename\*=UTF-8''([\w%.!~-]+)$/.exec(
        headers.get('content-disposition'),
      );
      expect(decodeURIComponent(sent)).toBe(expected);
    }
  });

  it('lets a viewer only read, and another company do nothing', async () => {
    const { rival } = thrum;
    const viewer = await thrum.signIn('viewer');
    const { device, addSensor } = await newMachine(thrum.admin);
    await addSensor('OURS');
    const sheet = await attach({ device: device.uuid });
    const path = `${ALL}/${sheet.uuid}`;
    const attempts = async (user) => [
      await statusOf(user, 'GET', path),
      await statusOf(user, 'GET', sheet.file),
      await statusOf(user, 'PATCH', path, { name: 'Mine' }),
      await statusOf(user, 'DELETE', path),
      (await upload({ device: device.uuid }, PDF, 'a.pdf', user)).status,
      (await upload({ sensor: 'OURS' }, PDF, 'a.pdf', user)).status,
    ];
    expect(await attempts(viewer)).toEqual([200, 200, 403, 403, 403, 403]);
    expect(await attempts(rival)).toEqual([404, 404, 404, 404, 404, 404]);
    expect(await listed(rival)).toEqual([]);
  });

  it("shows anyone a public machine's nameplates and own datasheets, for as long as it is public", async () => {
    const { admin } = thrum;
    const anyone = { call: thrum.caller() };
    const { device, actuator, addSensor } = await newMachine(admin);
    await addSensor('SHOWN');
    await admin.call('PUT', actuator.path, { voltage: 400 });
    const sheet = await attach({ device: device.uuid });
    const path = `/api/v2/public/machines/${device.uuid}`;
    const file = `${path}/datasheets/${sheet.uuid}`;
    const unknown = await anyone.call('GET', '/api/v2/public/machines/no-such-machine');
    expect(unknown.status).toBe(404);
    expect(await anyone.call('GET', path)).toEqual(unknown);

    const changed = await admin.call('PUT', device.path, formOf({ is_public: true, logo: PNG }));
    const shown = await anyone.call('GET', path);
    expect(shown.body).toEqual({
      name: 'Pump',
      type: 'Electric Actuator',
      location: 'Bay 1',
      nameplates: [
        {
          name: 'Motor',
          type: 'Induction',
          series: 'IM-1',
          location: 'Top',
          direction: 'CW',
          current: null,
          voltage: 400,
          frequency: null,
          speed: null,
        },
      ],
      datasheets: [
        { uuid: sheet.uuid, name: 'manual.pdf', media_type: 'application/pdf', size: PDF.length, file },
      ],
    });
    const content = await anyone.call('GET', file);
    expect([content.body, content.headers.get('cache-control')]).toEqual([PDF, 'no-store']);

    const logo = changed.body.data.logo.split('/').at(-1);
    const sensors = await attach({ sensor: 'SHOWN' });
    const neighbours = await attach({ device: (await newMachine(admin)).device.uuid });
    for (const uuid of [logo, sensors.uuid, neighbours.uuid])
      expect(await statusOf(anyone, 'GET', `${path}/datasheets/${uuid}`)).toBe(404);
    expect(await statusOf(admin, 'DELETE', `${ALL}/${logo}`)).toBe(404);

    await admin.call('PUT', device.path, { is_public: false });
    expect([await statusOf(anyone, 'GET', path), await statusOf(anyone, 'GET', file)]).toEqual([404, 404]);
  });
});
