import { msg } from '@thrum/domain';
import type { FastifyReply } from 'fastify';
import { monotonicNow } from '../clock.ts';
import { ApiError } from './api-error.ts';
import { AttemptLimiter } from './attempt-limiter.ts';

type Reply = Pick<FastifyReply, 'request'> & { header(name: string, value: number): unknown };

type Limit = <Result>(
  reply: Reply,
  name: string,
  check: () => Promise<Result | null>,
) => Promise<Result | null>;

/** Counts the checks that return null, and answers 429 once there have been too many. */
export function failureLimit(limiter = new AttemptLimiter()): Limit {
  return async (reply, name, check) => {
    const attempt = await limiter.attempt(reply.request.ip, name, check);
    if ('result' in attempt) return attempt.result;
    const seconds = Math.ceil(attempt.retryAfterMs / 1000);
    reply.header('retry-after', seconds);
    throw new ApiError(
      429,
      'too_many_attempts',
      msg('server-errors:request.tooManyAttempts', { count: seconds }),
    );
  };
}

/** Counts every use. This suits a route that sends mail or notifies an admin even when it succeeds. */
export function usageLimit(perName = 5, perAddress = 30): (reply: Reply, name: string) => Promise<unknown> {
  const limit = failureLimit(new AttemptLimiter(monotonicNow, { perName, perAddress }));
  return (reply, name) => limit(reply, name, () => Promise.resolve(null));
}
