import { DAY_MS } from '@thrum/domain';
import { describe, expect, it } from 'vitest';
import { formOf, PNG } from '../../plant/machine.fixture.ts';
import { inEachSetUp, PASSWORD } from '../../server.fixture.ts';
import { resetPasswordOffline } from '../offline-reset.ts';
import { nextEvent, outcome, pathOf, peopleOf } from '../people.fixture.ts';

const NEW_PASSWORD = 'another test password';

function suite(thrum) {
  const { anyone, register, member, admit, signIn, account, plantFor, expire } = peopleOf(thrum);
  const mailsTo = (name) => thrum.smtp.received.filter(({ to }) => to.includes(`${name}@plant.example`));
  const follow = async (link, body) => outcome(await anyone('POST', pathOf(link), body));
  const forget = (name) => anyone('POST', '/api/v1/reset-password', { email: `${name}@plant.example` });
  const invite = (email, more) =>
    thrum.admin.call('POST', '/api/v2/invitations', { email, role: 'operator', ...more });

  async function verified(name, options) {
    const person = await register(name, options);
    expect(await follow(mailsTo(name).at(-1).link)).toBe(204);
    return person;
  }

  async function resetMail(name) {
    const before = mailsTo(name).length;
    await forget(name);
    await expect.poll(() => mailsTo(name).length).toBe(before + 1);
    return mailsTo(name).at(-1);
  }

  describe('registering', () => {
    it("gives access to nothing, and mails a link in the user's language that works once", async () => {
      const aiko = await register('aiko', { language: 'ja' });
      expect(aiko.user).toMatchObject({ companies: [], superadmin: false, email_state: 'mailed' });
      expect(await plantFor(aiko)).toBe('no_company');
      expect((await aiko.call('GET', '/data/api/v1/companies')).body.data).toEqual([]);
      await expect(thrum.screen({ token: aiko.token, company: 'plant' })).rejects.toThrow();

      const [mail] = mailsTo('aiko');
      expect(mail).toMatchObject({ from: 'thrum@plant.example', subject: expect.stringContaining('確認') });
      expect(mail.link).toMatch(`${thrum.config.publicUrl}/api/v1/verify-email/${aiko.user.uuid}/`);
      expect(await follow(mail.link.replace(aiko.user.uuid, thrum.admin.user.uuid))).toBe('invalid_link');
      expect(await follow(mail.link.replace('verify-email', 'reset-password'), { password: PASSWORD })).toBe(
        'invalid_link',
      );
      expect([await follow(mail.link), await follow(mail.link)]).toEqual([204, 'invalid_link']);
      expect((await account(aiko)).email_state).toBe('verified');
    });

    it.each([
      ['username', ' ADMIN ', 409],
      ['username', 'ａｄｍｉｎ', 409],
      ['username', 'two words', 400],
      ['email', 'a@b.example\r\nBcc: c@d.example', 400],
      ['name', 'One\nTwo', 400],
      ['password', 'short', 400],
    ])('refuses the %s %j', async (field, value, status) => {
      const fields = { username: 'new', name: 'New', email: 'new@plant.example', password: PASSWORD };
      const answer = await anyone('POST', '/api/v1/register', { ...fields, [field]: value });
      expect([answer.status, Object.keys(answer.body.error.fields)]).toEqual([status, [field]]);
    });

    it('succeeds when the mail is refused, and reports that no mail was sent', async () => {
      const { user } = await register('typo', { email: 'typo@refused.example' });
      expect(user.email_state).toBe('unverified');
    });

    it('sends a new link for an expired one, and gives an address one owner', async () => {
      const budi = await register('budi');
      await expire('account_links');
      expect(await follow(mailsTo('budi')[0].link)).toBe('invalid_link');
      await budi.call('POST', '/api/v2/account/verification');
      expect(await follow(mailsTo('budi')[1].link)).toBe(204);

      // The answer is the same as for any other address, so it does not reveal who has registered.
      const { user } = await register('budi2', { email: 'budi@plant.example' });
      expect(user.email_state).toBe('mailed');
      expect(await follow(mailsTo('budi')[2].link)).toBe('conflict');
    });
  });

  describe('a forgotten password', () => {
    it('is replaced through a link that works once, and every session ends', async () => {
      const citra = await admit(await verified('citra'), 'viewer');
      await citra.call('PUT', '/api/v2/account/language', { language: 'id' });
      const { socket } = await thrum.screen({ token: citra.token });
      const [first, second] = [await resetMail('citra'), await resetMail('citra')];
      expect(first.subject).toContain('kata sandi');

      expect(await follow(second.link, { password: 'short' })).toBe('invalid_input');
      const twice = [1, 2].map(() => follow(second.link, { password: NEW_PASSWORD }));
      expect((await Promise.all(twice)).sort()).toEqual([200, 'invalid_link']);
      expect(await follow(first.link, { password: PASSWORD })).toBe('invalid_link');
      expect([await signIn('citra', PASSWORD), await signIn('citra', NEW_PASSWORD)]).toEqual([
        'wrong_credentials',
        200,
      ]);
      expect(await plantFor(citra)).toBe('unauthorized');
      await expect.poll(() => socket.connected).toBe(false);
    });

    it('gets the same answer for any address, and mail only at a verified one', async () => {
      await register('unverified');
      await verified('dewi');
      expect(await forget('unverified')).toEqual({ status: 202, body: { sends_mail: true } });
      expect(await forget('nobody')).toEqual({ status: 202, body: { sends_mail: true } });
      const { link } = await resetMail('dewi');
      expect([mailsTo('unverified').length, mailsTo('nobody').length]).toEqual([1, 0]);
      await expire('account_links');
      expect(await follow(link, { password: NEW_PASSWORD })).toBe('invalid_link');
    });

    it('cannot be used to flood an address, and a trusted proxy tells its clients apart', async () => {
      const askFrom = async (client) =>
        (
          await anyone(
            'POST',
            '/api/v1/reset-password',
            { email: 'flooded@plant.example' },
            { 'x-forwarded-for': client },
          )
        ).status;
      const statuses = [];
      // The proxy adds only the last address. The client chooses those before it.
      for (let asked = 0; asked < 6; asked++) statuses.push(await askFrom(`198.51.100.${asked}, 192.0.2.1`));
      expect([statuses, await askFrom('192.0.2.2')]).toEqual([[202, 202, 202, 202, 202, 429], 202]);
    });

    it('is replaced from the command line while Thrum runs', async () => {
      const eko = await member('eko', 'viewer');
      const { socket } = await thrum.screen({ token: eko.token });
      const { password } = await resetPasswordOffline(thrum.config, 'Eko');
      expect([await signIn('eko', password), await plantFor(eko)]).toEqual([200, 'unauthorized']);
      await expect.poll(() => socket.connected).toBe(false);
      await expect(resetPasswordOffline(thrum.config, 'nobody')).rejects.toThrow('no user named nobody');
    });
  });

  describe('a profile', () => {
    it('takes a photo that only its owner can fetch', async () => {
      const fumi = await register('fumi');
      const save = (fields) => fumi.call('PUT', '/api/v2/account', formOf({ name: '文', ...fields }));
      const { name, photoURL } = (await save({ logo: PNG })).body;
      expect([name, (await fumi.call('GET', photoURL)).body]).toEqual(['文', PNG]);
      expect((await thrum.rival.call('GET', photoURL)).status).toBe(404);
      expect((await save({ logo: Buffer.from('<svg/>') })).status).toBe(400);
      expect((await save({ remove_logo: true })).body.photoURL).toBeNull();
    });

    it('takes a new address only with the password, and voids the links to the old one', async () => {
      const gita = await verified('gita');
      const { link } = await resetMail('gita');
      const move = (current_password) =>
        gita.call('PUT', '/api/v2/account', { name: 'G', email: 'gita2@plant.example', current_password });
      expect((await move('wrong')).body.error.fields).toHaveProperty('current_password');
      expect((await move(PASSWORD)).body).toMatchObject({ email_state: 'mailed' });
      expect(await follow(link, { password: NEW_PASSWORD })).toBe('invalid_link');
      expect(await follow(mailsTo('gita2')[0].link)).toBe(204);
    });

    it('takes a new password, which ends the other sessions', async () => {
      const here = await member('hana', 'viewer');
      const elsewhere = await thrum.signIn('hana');
      const change = (current_password) =>
        here.call('PUT', '/api/v2/account/password', { current_password, password: NEW_PASSWORD });
      const [kept, cut] = await Promise.all([here, elsewhere].map(({ token }) => thrum.screen({ token })));
      const closed = nextEvent(cut, 'disconnect');
      expect([(await change('wrong')).status, (await change(PASSWORD)).status]).toEqual([400, 204]);
      await closed;
      expect(await kept.subscribe({ all: true })).toEqual({ ok: true });
      expect([await plantFor(here), await plantFor(elsewhere)]).toEqual([200, 'unauthorized']);
      expect(await signIn('ＨＡＮＡ', NEW_PASSWORD)).toBe(200);
    });

    it('takes only ten guesses at the current password', async () => {
      const jun = await register('jun');
      const guess = async (current_password) =>
        (await jun.call('PUT', '/api/v2/account/password', { current_password, password: NEW_PASSWORD }))
          .status;
      expect(await Promise.all(Array(10).fill('wrong').map(guess))).toEqual(Array(10).fill(400));
      expect(await guess(PASSWORD)).toBe(429);
    });

    it('leaves each change in the audit log, and no secret', async () => {
      const kiki = await verified('kiki');
      for (const name of ['Kiki', 'Kiki']) await kiki.call('PUT', '/api/v2/account', { name });
      await kiki.call('PUT', '/api/v2/account/language', { language: 'ja' });
      const { link } = await resetMail('kiki');
      await follow(link, { password: NEW_PASSWORD });
      const { entries } = (await thrum.admin.call('GET', '/api/v2/system/audit')).body;
      const own = entries.filter(({ actor }) => actor === 'kiki').reverse();
      expect(own.map(({ verb, kind, changes }) => [verb, kind, changes])).toEqual([
        ['create', 'user', {}],
        ['update', 'user', { email_state: { from: 'mailed', to: 'verified' } }],
        ['update', 'user', { name: { from: 'kiki', to: 'Kiki' } }],
        ['update', 'user', { language: { from: 'en', to: 'ja' } }],
        ['update', 'password', {}],
      ]);
    });
  });

  it('mails an invitation, and verifies the address of whoever accepts it', async () => {
    const { body } = await invite('Indra@plant.example', { language: 'id' });
    expect(body.link).toBeNull();
    expect(body.expires).toBeGreaterThan(Date.now() + 6 * DAY_MS);
    const [{ subject, link }] = mailsTo('indra');
    expect(subject).toBe('Bergabung dengan Plant di Thrum');
    const fields = { token: link.split('/').at(-1), username: 'indra', name: 'Indra', password: PASSWORD };
    expect((await anyone('POST', '/api/v1/invitation/register', fields)).body.user).toMatchObject({
      email_state: 'verified',
      companies: [{ key: 'plant', role: 'operator' }],
    });
    expect(outcome(await invite('indra@plant.example'))).toBe('conflict');
  });

  it('hands the admin an invitation that could not be mailed', async () => {
    expect((await invite('typo@refused.example')).body.link).toContain('/invitation/');
  });
}

inEachSetUp(suite, { mail: true, settings: { THRUM_TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/24' } });
