import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { commandToRunThrum } from './invocation.ts';

/** Puts Thrum's package at `place` in a new folder, with its command linked from `link`. */
function install(place, link) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'thrum-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const root = join(folder, place);
  const bin = join(root, 'bin/thrum.js');
  const command = join(folder, link, 'thrum');
  for (const file of [bin, command]) mkdirSync(dirname(file), { recursive: true });
  writeFileSync(bin, '');
  symlinkSync(bin, command);
  return { folder, root, bin, path: dirname(command) };
}

it('goes through pnpm in a clone', () => {
  const { root } = install('clone', 'bin');
  writeFileSync(join(root, 'pnpm-workspace.yaml'), '');
  expect(commandToRunThrum(root, root)).toBe('npx pnpm thrum');
});

it('is plain thrum after a global install', () => {
  const { folder, root, path } = install('lib/node_modules/thrum', 'bin');
  expect(commandToRunThrum(root, folder, path)).toBe('thrum');
});

it('goes through npx in the folder of a local install, although npx has put it on the PATH', () => {
  const { folder, root, path } = install('node_modules/thrum', 'node_modules/.bin');
  expect(commandToRunThrum(root, folder, path)).toBe('npx thrum');
});

it('names the file when another Thrum comes first on the PATH', () => {
  const { folder, root, bin, path } = install('my tools/thrum', 'bin');
  const other = install('thrum', 'bin');
  expect(commandToRunThrum(root, folder, other.path + delimiter + path)).toBe(`node "${bin}"`);
});
