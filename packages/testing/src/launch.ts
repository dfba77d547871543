import { spawn, type SpawnOptions } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const READY_TIMEOUT_MS = 60_000;
const READY_POLL_MS = 25;
const STOP_TIMEOUT_MS = 20_000;

export interface Launched {
  /** This is NaN if the program could not be started. */
  pid: number;
  /** Returns standard output and standard error so far, as a terminal would show them. */
  output(): string;
  /** Resolves to the exit code, or to null if a signal ended the process. */
  exited: Promise<number | null>;
  /** Polls until the check passes. On a timeout or an early exit, this ends the process and throws its output. */
  until(check: () => boolean | Promise<boolean>): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
  /** Sends a signal without waiting for an exit, such as SIGSTOP to freeze the process. */
  signal(signal: NodeJS.Signals): void;
}

/**
 * A test worker that is killed runs no clean-up, but its pipes close. A watchdog shell reads one of those pipes,
 * and kills the process when it closes. The returned function dismisses the watchdog.
 */
function endWithThisProcess(pid: number): () => void {
  const watchdog = spawn('/bin/sh', ['-c', 'read -r dismissed || kill -KILL "$0"', String(pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  return () => watchdog.stdin.end('\n');
}

/** Starts a program that cannot outlive the test process. */
export function launch(program: string, args: string[], options: SpawnOptions = {}): Launched {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  if (child.pid !== undefined) child.once('exit', endWithThisProcess(child.pid));

  let output = '';
  let hasEnded = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  child.on('error', (error) => (output += error.message));
  const exited = new Promise<number | null>((resolve) => {
    child.once('close', (code) => {
      hasEnded = true;
      resolve(code);
    });
  });

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    const killTimer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    return exited.finally(() => clearTimeout(killTimer));
  }

  async function until(check: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = Date.now() + READY_TIMEOUT_MS;
    while (!(await check())) {
      if (hasEnded || Date.now() > deadline) {
        const what = hasEnded ? 'ended before it was ready' : 'did not get ready';
        await stop('SIGKILL');
        throw new Error(`${program} ${what}:\n${output}`);
      }
      await sleep(READY_POLL_MS);
    }
  }

  return {
    pid: child.pid ?? NaN,
    output: () => output,
    exited,
    until,
    stop,
    signal: (signal) => void child.kill(signal),
  };
}
