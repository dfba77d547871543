import { randomUUID } from 'node:crypto';
import { freePort, LOOPBACK } from './free-port.ts';
import { requireProgram } from './programs.ts';
import { runService, type Service } from './service.ts';

/** Starts a Redis that stores nothing on disk, so it is empty after every halt. */
export async function startRedis({ password = randomUUID() }: { password?: string } = {}): Promise<Service> {
  const port = await freePort();
  const controls = await runService('redis', () => ({
    program: requireProgram('redis-server'),
    args: ['--bind', LOOPBACK, '--port', String(port), '--save', '', '--requirepass', password],
    readyLine: /Ready to accept connections/,
    stopSignal: 'SIGTERM',
  }));
  return { ...controls, port, url: `redis://:${password}@${LOOPBACK}:${port}` };
}
