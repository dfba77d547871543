import { join } from 'node:path';
import { launch } from '@thrum/testing';

export const ROOT = join(import.meta.dirname, '../../../..');

/** This process's environment, less whatever would steer Thrum or tell it that it is under test. */
export function cleanEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(THRUM_|VITEST|NODE_ENV$|TEST$)/.test(name)),
  );
}

/** Runs the built `thrum` command with these settings and no others, through the command `via` if there is one. */
export function runThrum(args, settings = {}, via = []) {
  const [program, ...rest] = [...via, process.execPath, join(ROOT, 'bin/thrum.js'), ...args];
  return launch(program, rest, {
    env: { ...cleanEnvironment(), ...settings },
  });
}
