import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, launch } from '@thrum/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openScreen } from '../faults/screen.ts';
import { cleanEnvironment } from '../harness/command.ts';
import { ADMIN, ROOT, signIn } from '../harness/index.ts';

let folder;
let env;

async function run(line, cwd = folder) {
  const shell = launch('sh', ['-c', line], { cwd, env });
  expect(await shell.exited, shell.output()).toBe(0);
  return shell.output();
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'thrum-package-'));
  // The variables that a package runner sets would point npm back to this checkout.
  env = Object.fromEntries(
    Object.entries(cleanEnvironment()).filter(([name]) => !/^npm_(config_local_prefix|package_)/.test(name)),
  );
  await run(`npm pack --pack-destination '${folder}'`, ROOT);
  await run('npm install --prefix . --prefer-offline --no-audit --no-fund ./thrum-*.tgz');
});
afterAll(() => rm(folder, { recursive: true, force: true }));

it('installs a thrum whose demo is live, and prints a simulate line that works there', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = {
    THRUM_PORT: port,
    THRUM_MQTT_PORT: await freePort(),
    THRUM_ADMIN_PASSWORD: ADMIN.password,
  };
  const demo = launch(process.execPath, ['node_modules/.bin/thrum', 'demo'], {
    cwd: folder,
    env: { ...env, ...settings },
  });
  onTestFinished(() => demo.stop());
  await demo.until(() => demo.output().includes('Press Ctrl+C'));

  const page = await (await fetch(`${url}/app/home`)).text();
  const script = await fetch(url + /<script type="module"[^>]* src="([^"]+)"/.exec(page)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');
  await script.body.cancel();

  const screen = openScreen(url, (await signIn(url, ADMIN)).token);
  onTestFinished(screen.close);
  const received = () =>
    screen.frames.flatMap(({ snapshot, samples }) => (snapshot ? [] : samples.map(({ sensor }) => sensor)));
  await expect.poll(received).toContain('P101-DE');

  await run(`${/^ *(npx thrum simulate .*)$/m.exec(demo.output())[1]} --duration 2`);
  await expect.poll(received).toContainEqual(expect.stringMatching(/^B-/));
  expect(await demo.stop()).toBe(0);
  expect(demo.output()).not.toContain('Warning');
});

it('backtests a file', async () => {
  await writeFile(join(folder, 'past.csv'), 'time,rms\n2026-01-01T00:00Z,2.1\n2026-01-01T00:10Z,2.2\n');
  expect(await run('node_modules/.bin/thrum backtest past.csv --json')).toMatch(/"learning":\s*\[\s*"rms"/);
});

it('carries the licences of what is bundled into the command and the client', async () => {
  const notices = (part) =>
    readFile(join(folder, 'node_modules/thrum', part, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  expect(await notices('build')).toMatch(/^fastify \d.*\nLicence: MIT\n[^=]*Permission is hereby granted/m);
  const client = await notices('build/web');
  const jpeg2000Authors = /Universite catholique de Louvain/;
  for (const part of [/^react \d/m, /^@fontsource-variable\/inter \d/m, /Liberation/, jpeg2000Authors]) {
    expect(client).toMatch(part);
  }
});
