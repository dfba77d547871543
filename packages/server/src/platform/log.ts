import { pino, type Logger } from 'pino';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to what a command answers. */
export function createLog(level: string): Log {
  return pino({ level, base: null }, process.stderr);
}
