import { needs } from '@thrum/testing';
import { describe, expect, it } from 'vitest';
import { openPage, openSignedIn, recordRequests, submitSignIn, useProduct } from './screen.ts';

const SESSION_KEYS = ['access_token', 'key', 'keys', 'refresh_token', 'token', 'user'];

const storedKeys = async (page) => {
  const keys = await page.evaluate(() => Object.keys(sessionStorage));
  return SESSION_KEYS.filter((key) => keys.includes(key));
};
const tokenOf = (page) => page.evaluate(() => sessionStorage.getItem('access_token'));
const heading = (page) => page.getByRole('heading', { level: 1 }).innerText();

async function openKept(product) {
  const page = await openPage(product);
  await page.goto('/login');
  await page.getByLabel('Keep me signed in').check();
  await submitSignIn(page);
  await page.waitForURL('/app/home');
  return page;
}

describe.runIf(needs('chromium'))('signing in', () => {
  const product = useProduct();

  it('says that a password is wrong, then leads on to the page that was wanted', async () => {
    const page = await openPage(product);
    await page.goto('/app/fault-insight');
    await submitSignIn(page, { username: 'admin', password: 'not-the-password' });
    expect(await page.getByRole('alert').innerText()).toBe('Wrong username or password.');
    expect(new URL(page.url()).pathname).toBe('/login');

    await submitSignIn(page);
    await page.waitForURL('/app/fault-insight');
    expect(await storedKeys(page)).toEqual(SESSION_KEYS);
  });

  it("shows an error for an empty field in the page's language, until it is filled", async () => {
    const page = await openPage(product);
    await page.goto('/login');
    await page.getByText('日本語').click();
    await page.getByRole('heading', { name: 'ログイン' }).waitFor();
    await submitSignIn(page, { username: 'admin', password: '' });
    expect(await page.locator('[name=password]').evaluate((input) => input.validationMessage)).toBe(
      '必須です。',
    );

    await submitSignIn(page);
    await page.waitForURL('/app/home');
  });

  it('fetches only the chosen language, and keeps it on screen while another cannot be fetched', async () => {
    const page = await openPage(product);
    const requests = recordRequests(page);
    await page.goto('/login');
    expect(await heading(page)).toBe('Sign in');
    expect(requests.flatMap((url) => /\/assets\/(en|id|ja)-/.exec(url)?.[1] ?? [])).toEqual(['en']);

    await page.context().setOffline(true);
    const pageRequestFailed = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/'));
    await page.getByText('日本語').click();
    await pageRequestFailed;
    expect(await heading(page)).toBe('Sign in');

    await page.context().setOffline(false);
    await page.getByText('日本語').click();
    await page.getByRole('heading', { name: 'ログイン' }).waitFor();
  });

  it('says when there have been too many attempts', async () => {
    const stranger = { username: 'nobody', password: 'a-guess' };
    await expect.poll(() => product.thrum.signIn(stranger).catch(String)).toContain('429');
    const page = await openPage(product);
    await page.goto('/login');
    await submitSignIn(page, stranger);
    expect(await page.getByRole('alert').innerText()).toMatch(/^Too many attempts/);
  });

  it('asks before a logout, which forgets the session and revokes it', async () => {
    const page = await openSignedIn(product);
    const headers = { authorization: `Bearer ${await tokenOf(page)}` };
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    const dialog = page.getByRole('alertdialog', { name: 'Logout ?' });
    expect(await dialog.innerText()).toContain('You may lose unsaved changes');
    await dialog.getByRole('button', { name: 'Logout' }).click();

    await page.waitForURL('/login');
    expect(await storedKeys(page)).toEqual([]);
    await expect
      .poll(async () => (await page.request.post('/api/v2/Assets', { headers })).status())
      .toBe(401);
  });

  it('repeats a lost logout, also after its tab is closed, and keeps no usable token meanwhile', async () => {
    const page = await openSignedIn(product);
    const context = page.context();
    const headers = { authorization: `Bearer ${await tokenOf(page)}` };
    const status = async () => (await context.request.post('/api/v2/Assets', { headers })).status();
    const lost = [];
    await context.route(
      '**/auth/logout',
      (route) => (lost.push(route.request().postDataJSON()), route.abort()),
    );
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'Logout' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Logout' }).click();
    await page.waitForURL('/login');
    await expect.poll(() => lost.length).toBeGreaterThan(1);
    await page.close();
    expect((await context.request.post('/api/v1/auth/refresh', { data: lost[0] })).status()).toBe(401);
    expect(await status()).toBe(200);

    await context.unroute('**/auth/logout');
    await (await context.newPage()).goto('/login');
    await expect.poll(status).toBe(401);
  });

  it('refreshes a refused token once, for the API and the socket together', async () => {
    const page = await openSignedIn(product);
    // The open page may store its valid token again at any moment, so the token is replaced as the next one starts.
    await page.addInitScript(() => sessionStorage.setItem('access_token', 'expired'));
    const requests = recordRequests(page);
    await page.reload();
    await page.locator('[data-link=live]').waitFor();
    expect(await heading(page)).toBe('Sensor Dashboard');
    expect(requests.filter((url) => url.endsWith('/auth/refresh'))).toHaveLength(1);
  });

  it('returns to sign-in when the session is ended from elsewhere', async () => {
    const page = await openSignedIn(product);
    const refresh_token = await page.evaluate(() => sessionStorage.getItem('refresh_token'));
    await page.request.post('/api/v1/auth/logout', { data: { refresh_token } });
    await page.waitForURL('/login');
    expect(await storedKeys(page)).toEqual([]);
  });

  it('lasts for one tab unless it is kept', async () => {
    const other = await (await openSignedIn(product)).context().newPage();
    await other.goto('/app/home');
    expect(await heading(other)).toBe('Sign in');
  });

  it('shares a kept session between tabs, also after one of them has refreshed it', async () => {
    const first = await openKept(product);
    const spent = await tokenOf(first);

    const second = await first.context().newPage();
    await second.goto('/favicon.svg');
    await second.evaluate(() => {
      const kept = JSON.parse(localStorage.getItem('keptSession'));
      localStorage.setItem('keptSession', JSON.stringify({ ...kept, token: 'expired' }));
    });
    await second.goto('/');
    expect(await heading(second)).toBe('Sensor Dashboard');

    await first.reload();
    expect(await heading(first)).toBe('Sensor Dashboard');
    expect(await tokenOf(first)).not.toBe(spent);
    expect(await tokenOf(first)).toBe(await tokenOf(second));
  });

  it('writes the session that tabs share only when it has changed', async () => {
    const page = await openKept(product);
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      window.keptLanguages = [];
      Storage.prototype.setItem = function (key, value) {
        if (key === 'keptSession') window.keptLanguages.push(JSON.parse(value).user.language);
        setItem.call(this, key, value);
      };
    });
    await page.goto('/favicon.svg');
    await Promise.all([page.waitForResponse('**/api/v2/account'), page.goto('/')]);
    expect(await heading(page)).toBe('Sensor Dashboard');

    const headers = { authorization: `Bearer ${await tokenOf(page)}` };
    await page.request.put('/api/v2/account/language', { headers, data: { language: 'ja' } });
    await expect.poll(() => page.evaluate(() => window.keptLanguages)).toEqual(['ja']);
  });
});
