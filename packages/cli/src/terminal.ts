import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@thrum/server';

const STOP_TIMEOUT_MS = 10_000;

/** Returns the web client's folder beside the built command. A run from source has none, because Vite serves the client. */
export function webFolder(): string | undefined {
  const folder = join(import.meta.dirname, 'web');
  return existsSync(folder) ? folder : undefined;
}

export function printLines(lines: (string | false | undefined)[]): void {
  console.log(lines.filter((line) => typeof line === 'string').join('\n'));
}

export function loopbackNote({ host, mqttUrl }: Config): string | false {
  const others = mqttUrl ? 'TVs and other computers' : 'gateways and TVs';
  return (
    /^(127\.|localhost$|::1$)/.test(host) &&
    `Only this computer can connect. To admit ${others}, start with THRUM_HOST=0.0.0.0.`
  );
}

/** Resolves at Ctrl+C or SIGTERM. Whatever was acknowledged is stored, so a stop that hangs may be cut short. */
export function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // The listener stays, because a package runner forwards the Ctrl+C that the terminal has already delivered.
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        resolve();
        setTimeout(() => {
          console.error('thrum: A service does not answer, so Thrum stops without waiting for it.');
          process.exit(1);
        }, STOP_TIMEOUT_MS).unref();
      });
    }
  });
}
