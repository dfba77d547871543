import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, launch } from '@thrum/testing';
import { credentialsFor, flowFor, type FlowCode } from './node-red-flow.ts';

/** These are the newest versions that run on Node.js 20. */
const PACKAGES = ['node-red@4.1.18', '@flowfuse/node-red-dashboard@1.31.0'];
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'thrum-bench');

export interface NodeRed {
  pid: number;
  socketUrl: string;
  stop(): Promise<void>;
}

async function install(): Promise<void> {
  const done = join(CACHE, encodeURIComponent(PACKAGES.join()));
  if (existsSync(done)) return;
  console.error(`Installing ${PACKAGES.join(' and ')} into ${CACHE}…`);
  await mkdir(CACHE, { recursive: true });
  const options = ['--prefix', CACHE, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', ['install', ...options, ...PACKAGES], {
    cwd: CACHE,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await writeFile(done, '');
}

/** Starts Node-RED on loopback, with no editor or telemetry, and waits until it has connected to the broker. */
export async function startNodeRed(brokerUrl: string, code: FlowCode): Promise<NodeRed> {
  await install();
  const [port, folder] = [await freePort(), await mkdtemp(join(tmpdir(), 'thrum-node-red-'))];
  const settings = {
    uiHost: '127.0.0.1',
    uiPort: port,
    httpAdminRoot: false,
    telemetry: { enabled: false, updateNotification: false },
    externalModules: { autoInstall: false },
    credentialSecret: false,
    flowFile: 'flows.json',
  };
  await writeFile(join(folder, 'settings.js'), `module.exports = ${JSON.stringify(settings)};`);
  await writeFile(join(folder, 'flows.json'), JSON.stringify(flowFor(brokerUrl, code)));
  await writeFile(join(folder, 'flows_cred.json'), JSON.stringify(credentialsFor(brokerUrl)));
  const program = join(CACHE, 'node_modules/node-red/red.js');
  const running = launch(process.execPath, [program, '--userDir', folder, '--no-telemetry'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  await running.until(() => running.output().includes('Connected to broker'));
  return {
    pid: running.pid,
    socketUrl: `http://127.0.0.1:${port}/dashboard/socket.io`,
    stop: () => running.stop('SIGKILL').then(() => rm(folder, { recursive: true, force: true })),
  };
}
