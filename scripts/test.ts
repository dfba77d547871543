// `pnpm test` installs the programs that tests need while it builds Thrum, and then passes its arguments to Vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installPrograms } from '../packages/testing/src/install-programs.ts';

async function succeeds(command: string, ...args: string[]): Promise<boolean> {
  const [code] = (await once(spawn(command, args, { stdio: 'inherit' }), 'close')) as [number | null];
  return code === 0;
}

const [missing, isBuilt] = await Promise.all([installPrograms(), succeeds('tsx', 'scripts/build.ts')]);
// CI must run every suite, so it fails at once if a program is missing.
const canRun = isBuilt && !(missing && process.env.CI === 'true');
process.exitCode = canRun && (await succeeds('vitest', 'run', ...process.argv.slice(2))) ? 0 : 1;
if (missing) console.error(missing);
