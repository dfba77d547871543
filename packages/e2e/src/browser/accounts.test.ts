import { needs, startSmtp } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  addLiveSensor,
  buttonOn,
  deleteEachLevel,
  editEachLevel,
  fillIn,
  heading,
  makeMachine,
  openDialog,
  runDialog,
  submit,
} from './hierarchy.fixture.ts';
import { openPage, openSignedIn, submitSignIn, useProduct } from './screen.ts';

const PASSWORD = 'chosen-by-the-user';

describe.runIf(needs('chromium'))('an account', () => {
  let smtp;
  beforeAll(async () => (smtp = await startSmtp()));
  afterAll(() => smtp?.stop());
  const product = useProduct(undefined, () => ({
    THRUM_SMTP_URL: smtp.url,
    THRUM_MAIL_FROM: 'thrum@plant.example',
  }));

  async function linkMailedTo(address, kind) {
    const find = () => smtp.received.find(({ to, link }) => to.includes(address) && link.includes(kind));
    await expect.poll(find).toBeDefined();
    return find().link;
  }

  async function send(page, fields) {
    await fillIn(page, fields);
    await page.locator('[type=submit]').click();
  }

  async function register(username) {
    const page = await openPage(product);
    await page.goto('/login');
    await page.getByRole('link', { name: 'Create an account' }).click();
    await send(page, { name: 'New User', email: `${username}@plant.example`, username, password: PASSWORD });
    await heading(page, 'Join a company').waitFor();
    return page;
  }

  it('corrects a mistyped address before any company has admitted it', async () => {
    const page = await register('mistyped');
    await runDialog(page, 'Change e-mail address', {
      email: 'right@plant.example',
      current_password: PASSWORD,
    });
    await page.getByText('A link to verify right@plant.example has been mailed').waitFor();
    await linkMailedTo('right@plant.example', 'verify-email');
  });

  it('goes from registering to a live sensor on a new machine, then edits and deletes each level', async () => {
    const page = await register('fitter');
    await page.goto('/app/home');
    await heading(page, 'Join a company').waitFor();
    await send(page, { key: 'Plant ' });
    await page.getByRole('region', { name: 'Waiting to be admitted' }).waitFor();

    const admin = await openSignedIn(product, '/app/setting/members');
    await runDialog(admin, 'Admit', { role: { label: 'Engineer' } });
    await page.waitForURL('/app/home');

    const machine = await makeMachine(page);
    await addLiveSensor(page, machine, await product.thrum.connectGateway());
    await editEachLevel(page, machine);
    expect(
      await page.locator('.node-facts img').evaluate((logo) => logo.decode().then(() => logo.naturalWidth)),
    ).toBe(1);

    const confirmation = await openDialog(page, 'Delete Area');
    expect(await confirmation.getByRole('listitem').allInnerTexts()).toEqual([
      '1 Actuator',
      '1 Actuator Type',
      '1 sensor',
    ]);
    expect(await confirmation.getByRole('checkbox', { checked: false }).count()).toBe(2);

    await deleteEachLevel(page, machine);
    const { removed, ignored } = await (await product.thrum.signIn()).get('/api/v2/plant');
    expect({ removed, ignored }).toMatchObject({ removed: [{ code: 'P1-DE' }], ignored: ['P1-DE'] });

    await admin.getByRole('link', { name: 'Audit log' }).click();
    await expect.poll(() => admin.locator('main').innerText()).toMatch(/fitter[^]*North hall/);
  }, 120_000);

  it('gets a new password through a mailed link, which works once', async () => {
    const email = 'forgetful@plant.example';
    const first = await register('forgetful');
    await first.goto(await linkMailedTo(email, 'verify-email'));
    await heading(first, 'Your address is verified').waitFor();

    const page = await openPage(product);
    await page.goto('/forgot-password');
    await send(page, { email });
    const link = await linkMailedTo(email, 'reset-password');
    await page.goto(link);
    await send(page, { password: 'another-password' });
    await heading(page, 'Your password is changed').waitFor();
    await page.goto(link);
    await heading(page, 'This link no longer works').waitFor();

    await page.goto('/login');
    await submitSignIn(page, { username: 'forgetful', password: 'another-password' });
    await heading(page, 'Join a company').waitFor();
    expect(new URL(page.url()).pathname).toBe('/app');
  });

  it('joins by invitation, and loses the open screen when removed', async () => {
    const admin = await openSignedIn(product, '/app/setting/members');
    const invitation = await openDialog(admin, 'Invite');
    await send(invitation, { email: 'guest@plant.example' });
    await buttonOn(invitation, 'Done').click();

    const page = await openPage(product);
    await page.goto(await linkMailedTo('guest@plant.example', 'invitation'));
    await send(page, { name: 'Guest', username: 'guest', password: PASSWORD });
    await page.waitForURL('/app/home');

    await submit(await openDialog(admin, 'Remove: guest'));
    await page.getByText(/^You no longer have access to/).waitFor();
    expect(await page.locator('[data-sensor]').count()).toBe(0);
  });
});
