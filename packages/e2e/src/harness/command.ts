import { join } from 'node:path';
import { launch, type Launched } from '@thrum/testing';

export const ROOT = join(import.meta.dirname, '../../../..');

/** Returns this process's environment without Thrum's settings and the variables that reveal a test run. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(THRUM_|VITEST|NODE_ENV$|TEST$)/.test(name)),
  );
}

/** Runs the built `thrum` command with these settings and no others, inside the `wrapper` command if there is one. */
export function runThrum(args: string[], settings: NodeJS.ProcessEnv = {}, wrapper: string[] = []): Launched {
  const [program = '', ...rest] = [...wrapper, process.execPath, join(ROOT, 'bin/thrum.js'), ...args];
  return launch(program, rest, {
    env: { ...cleanEnvironment(), ...settings },
  });
}
