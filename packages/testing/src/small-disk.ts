import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from './launch.ts';
import { chownToServiceUser, SERVICE_USER } from './service.ts';

const OWN_MOUNTS = ['--map-root-user', '--mount', 'sh', '-c'];

interface SmallDisk {
  /** Any process of the disk's owner can reach the disk at this path. */
  path: string;
  /** SQLite resolves `path` to the folder under the mount, so it must run inside this command and use `ownPath`. */
  enter: string[];
  ownPath: string;
  fill(): void;
  free(): void;
  stop(): Promise<void>;
}

/** Linux lets any user mount a tmpfs in a namespace of their own, unless the system forbids it. */
export function canMountSmallDisk(): boolean {
  const { status } = spawnSync('unshare', [...OWN_MOUNTS, 'mount -t tmpfs none "$0"', tmpdir()], {
    ...SERVICE_USER,
  });
  if (status !== 0) process.stderr.write('Skipping a suite, because this user cannot mount a tmpfs\n');
  return status === 0;
}

/** Mounts a small tmpfs that a test can fill, in a mount namespace of its own. */
export async function mountSmallDisk({ forService = false, megabytes = 48 } = {}): Promise<SmallDisk> {
  const ownPath = await mkdtemp(join(tmpdir(), 'thrum-disk-'));
  const owner = forService ? { ...SERVICE_USER } : {};
  if (forService) chownToServiceUser(ownPath);
  const script = `mount -t tmpfs -o size=${megabytes}m,mode=700 none "$0" && echo "pid $$" && exec sleep 3600`;
  const holder = launch('unshare', [...OWN_MOUNTS, script, ownPath], owner);
  await holder.until(() => /pid \d+\n/.test(holder.output()));
  const pid = /pid (\d+)/.exec(holder.output())?.[1] ?? '';
  const path = `/proc/${pid}/root${ownPath}`;
  const ballast = join(path, 'ballast');

  return {
    path,
    ownPath,
    enter: ['nsenter', `--target=${pid}`, '--user', '--mount', '--preserve-credentials'],
    // dd ends when the disk is full. A file there must belong to a user that the namespace knows.
    fill: () => void spawnSync('dd', ['if=/dev/zero', `of=${ballast}`, 'bs=64k'], owner),
    free: () => void spawnSync('rm', [ballast], owner),
    stop: () => holder.stop('SIGKILL').then(() => rm(ownPath, { recursive: true })),
  };
}
