import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { installPrograms } from './install-programs.ts';
import { findProgram, needs } from './programs.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('a missing program', () => {
  const hideChromium = () => vi.stubEnv('CHROMIUM', '/no/such/browser');

  it('skips the suite and is named', () => {
    hideChromium().stubEnv('CI', '');
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    expect(needs('chromium')).toBe(false);
    expect(write).toHaveBeenCalledWith(expect.stringMatching(/not installed: chromium\n$/));
  });

  it('fails the suite in CI', () => {
    hideChromium().stubEnv('CI', 'true');
    expect(() => needs('chromium')).toThrow('cannot find: chromium');
  });

  it('is reported in one line, with how to get it, when no installer is on the PATH', async () => {
    hideChromium().stubEnv('PATH', '/no/such/folder');
    expect(await installPrograms()).toMatch(
      /^Tests that need .*chromium did not run: .*apt-get install .*chromium-headless-shell.*\.$/,
    );
  });
});

it('refuses a program that the test command would not install', () => {
  expect(() => needs('no-such-program')).toThrow('Add no-such-program to PROGRAMS');
});

it('takes the browser from the CHROMIUM setting', () => {
  vi.stubEnv('CHROMIUM', process.execPath);
  expect(findProgram('chromium')).toBe(process.execPath);
});

it.each([
  ['1.29.2', false],
  ['2.26.1', true],
])('Compose %s is usable: %s', (version, isUsable) => {
  const folder = mkdtempSync(join(tmpdir(), 'thrum-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'docker-compose');
  writeFileSync(path, `#!/bin/sh\necho ${version}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  expect(findProgram('docker-compose') === path).toBe(isUsable);
});
