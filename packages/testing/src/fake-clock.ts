import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireProgram } from './programs.ts';

export interface FakeClock {
  /** A program that is started with these variables reads its wall time from this clock. */
  environment: Record<string, string>;
  /** Steps the clock to this far from the true time, in whole seconds. The monotonic clock is left alone. */
  setOffset(offsetMs: number): void;
  now(): number;
  remove(): void;
}

/**
 * Asks the `faketime` command where its library is. The command fails if a killed process with the same id has left
 * its semaphore behind, so it is tried again, under another id. The library itself does not mind that.
 */
function findLibrary(triesLeft = 10): string {
  try {
    const args = ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'];
    return execFileSync(requireProgram('faketime'), args, { encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch (error) {
    if (triesLeft === 1) throw error;
    return findLibrary(triesLeft - 1);
  }
}

/** Creates a wall clock that a test can step, through libfaketime. The program `faketime` must be installed. */
export function createFakeClock(): FakeClock {
  const folder = mkdtempSync(join(tmpdir(), 'thrum-clock-'));
  const file = join(folder, 'offset');
  let offsetSeconds = 0;

  function setOffset(offsetMs: number): void {
    offsetSeconds = Math.round(offsetMs / 1000);
    // The file is replaced whole, because the program reads it each time that it asks for the time.
    writeFileSync(`${file}.new`, `${offsetSeconds < 0 ? '' : '+'}${offsetSeconds}\n`);
    renameSync(`${file}.new`, file);
  }
  setOffset(0);

  return {
    environment: {
      LD_PRELOAD: findLibrary(),
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
    },
    setOffset,
    now: () => Date.now() + offsetSeconds * 1000,
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
