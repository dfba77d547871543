import type { FastifyRequest } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';
import { codeOf, reasonOf } from './startup-error.ts';

export type Log = Logger;

const URL_ACCOUNT = /:\/\/[^\s/"]*@/g;

/** Libraries hang much else on an error: the row that was refused, or the command with its password. */
function describeError(error: unknown): object | undefined {
  if (error === undefined) return undefined;
  const { name, stack, cause } = error instanceof Error ? error : ({} as Partial<Error>);
  return {
    type: name,
    message: reasonOf(error),
    code: codeOf(error) || undefined,
    stack,
    cause: cause === undefined ? undefined : reasonOf(cause),
  };
}

/** By its route and not its URL, whose path or query may hold a token. */
function describeRequest({ method, routeOptions, ip }: FastifyRequest): object {
  return { method, route: routeOptions.url, address: ip };
}

/** JSON lines on standard error, which leaves standard output to what a command answers. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      base: null,
      serializers: { err: describeError, req: describeRequest },
      hooks: { streamWrite: (line) => line.replace(URL_ACCOUNT, '://') },
    },
    destination,
  );
}
