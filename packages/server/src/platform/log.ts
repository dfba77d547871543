import type { FastifyRequest } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';
import { errorCode, errorMessage } from './startup-error.ts';

export type Log = Logger;

const URL_ACCOUNT = /:\/\/[^\s/"]*@/g;

/**
 * Only these fields are logged, because libraries attach much else to an error, such as a refused row or a command with
 * its password.
 */
function describeError(error: unknown): object | undefined {
  if (error === undefined) return undefined;
  const { name, stack, cause } = error instanceof Error ? error : ({} as Partial<Error>);
  return {
    type: name,
    message: errorMessage(error),
    code: errorCode(error) || undefined,
    stack,
    cause: cause === undefined ? undefined : errorMessage(cause),
  };
}

/** The log names the route and not the URL, whose path or query may hold a token. */
function describeRequest({ method, routeOptions, ip }: FastifyRequest): object {
  return { method, route: routeOptions.url, address: ip };
}

/** The log is JSON lines on standard error, which leaves standard output to a command's results. */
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
