import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { needs } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADMIN, runThrum, SET_UPS, startThrum } from '../harness/index.ts';

const GENERATE_PASSWORD = { settings: { THRUM_ADMIN_PASSWORD: undefined } };

const printedPassword = (thrum) => thrum.waitForOutput(/Password: (\S+)\n/);

for (const setUp of SET_UPS) {
  describe.runIf(needs(...setUp.programs))(`thrum serve, on ${setUp.name}`, () => {
    it('starts with no sensors, and prints a generated password on the first start only', async () => {
      const thrum = await startThrum(setUp, GENERATE_PASSWORD);
      onTestFinished(thrum.stop);
      const account = { username: 'admin', password: await printedPassword(thrum) };
      expect(await (await thrum.signIn(account)).sensors()).toEqual([]);
      await thrum.kill('SIGTERM');
      expect(thrum.output().split(account.password)).toHaveLength(2);

      await thrum.start();
      expect((await thrum.signIn(account)).user.superadmin).toBe(true);
      await thrum.kill('SIGTERM');
      expect(thrum.output()).toContain(thrum.url);
      expect(thrum.output()).not.toContain('Password: ');
      expect(thrum.output()).not.toContain(account.password);
    });

    it.for(['SIGTERM', 'SIGINT'])(
      'exits with 0 on %s, and has its latest values afterwards',
      async (signal) => {
        const thrum = await startThrum(setUp);
        onTestFinished(thrum.stop);
        const api = await thrum.signIn();
        const time = Date.now();
        await (await thrum.connectGateway()).publish('P101-DE', { time, temperature: 54.2 });
        await expect.poll(api.sensors).toEqual(['P101-DE']);

        expect(await thrum.kill(signal), thrum.output()).toBe(0);
        expect(thrum.output()).not.toContain(ADMIN.password);
        await thrum.start();
        expect(await api.latest('P101-DE', 100)).toMatchObject([{ data_index: 100, value: 54.2, time }]);
      },
    );
  });
}

it('thrum reset-password prints a password that works at once, or says why it cannot', async () => {
  const thrum = await startThrum();
  onTestFinished(thrum.stop);
  const reset = async (username, settings) => {
    const command = runThrum(['reset-password', username], { ...thrum.settings, ...settings });
    return [await command.exited, command.output()];
  };

  const [code, output] = await reset('admin');
  expect(code, output).toBe(0);
  const password = /Password: (\S+)/.exec(output)[1];
  expect((await thrum.signIn({ username: 'admin', password })).user.superadmin).toBe(true);
  expect(await reset('nobody')).toEqual([1, expect.stringContaining('no user named nobody')]);
  const elsewhere = { THRUM_DATA_DIR: `${thrum.settings.THRUM_DATA_DIR}/mistyped` };
  expect(await reset('admin', elsewhere)).toEqual([1, expect.stringContaining('no database')]);
});

it('generates another password for each installation', async () => {
  const passwords = [];
  while (passwords.length < 2) {
    const thrum = await startThrum(undefined, GENERATE_PASSWORD);
    onTestFinished(thrum.stop);
    passwords.push(await printedPassword(thrum));
  }
  expect(passwords[0]).not.toBe(passwords[1]);
});

it('stores a password only as a hash of the full cost', async () => {
  const thrum = await startThrum();
  onTestFinished(thrum.stop);
  await thrum.signIn();
  await thrum.kill('SIGTERM');
  const folder = thrum.settings.THRUM_DATA_DIR;
  const files = (await readdir(folder, { withFileTypes: true })).filter((entry) => entry.isFile());
  const stored = (await Promise.all(files.map(({ name }) => readFile(join(folder, name), 'latin1')))).join();

  expect(stored.includes(ADMIN.password)).toBe(false);
  expect(new Set(stored.match(/scrypt(\$\d+){3}/g))).toEqual(new Set(['scrypt$32768$8$3']));
});
