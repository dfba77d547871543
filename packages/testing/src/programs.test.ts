import { afterEach, describe, expect, it, vi } from 'vitest';
import { findProgram, needs } from './programs.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('a missing program', () => {
  it('skips the suite and is named', () => {
    vi.stubEnv('CI', '');
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    expect(needs('sh', 'no-such-program')).toBe(false);
    expect(write).toHaveBeenCalledWith(expect.stringMatching(/not installed: no-such-program\n$/));
  });

  it('fails the suite in CI', () => {
    vi.stubEnv('CI', 'true');
    expect(needs('sh')).toBe(true);
    expect(() => needs('sh', 'no-such-program')).toThrow('cannot find: no-such-program');
  });
});

it('takes the browser from the CHROMIUM setting', () => {
  vi.stubEnv('CHROMIUM', process.execPath);
  expect(findProgram('chromium')).toBe(process.execPath);
});
