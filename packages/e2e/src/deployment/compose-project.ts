import { execFile } from 'node:child_process';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { requireProgram } from '@thrum/testing';
import { parse } from 'yaml';
import { ROOT } from '../harness/command.ts';
import { temporaryFolder } from '../harness/temporary-folder.ts';

const run = promisify(execFile);

/** Copies the Compose files, so that the developer's own .env is neither read nor written. */
export async function composeProject() {
  const folder = await temporaryFolder();
  for (const file of ['docker-compose.yml', '.env.example', 'scripts/create-env.sh']) {
    await cp(join(ROOT, file), join(folder, file));
  }

  return {
    envFile: join(folder, '.env'),

    async createEnv() {
      const { stdout } = await run('sh', ['scripts/create-env.sh'], { cwd: folder });
      return { printed: stdout, settings: parseEnv(await readFile(join(folder, '.env'), 'utf8')) };
    },

    /** Returns the services as Compose resolves them. The given variables override .env. */
    async services({ flags = [], variables = {} } = {}) {
      const { stdout } = await run(requireProgram('docker-compose'), [...flags, 'config'], {
        cwd: folder,
        env: { PATH: process.env.PATH, HOME: folder, ...variables },
      });
      return parse(stdout).services;
    },
  };
}
