// These limits are far above real use. They stop a script that has run away, and must never stop a plant's screens.
import proxyAddr from '@fastify/proxy-addr';
import rateLimit, { type FastifyRateLimitStore } from '@fastify/rate-limit';
import { MINUTE_MS, msg } from '@thrum/domain';
import type { FastifyRequest } from 'fastify';
import type { Server, Socket } from 'socket.io';
import { monotonicNow } from '../clock.ts';
import { ApiError } from './api-error.ts';
import type { Api } from './api.ts';

/**
 * One connection may send this much in a minute. The server sets the pace of acknowledgements, so they count only by
 * size.
 */
const CONNECTION_LIMITS = { messages: 6000, bytes: 32 * 1024 * 1024 };
const ACKNOWLEDGEMENT = '3';
/** A load balancer that got a 429 would take the node out. */
const PROBES = ['/healthz', '/readyz'];

type Engine = Server['engine'];

function tooManyRequests(seconds: number): ApiError {
  return new ApiError(
    429,
    'too_many_requests',
    msg('server-errors:request.tooManyRequests', { count: seconds }),
  );
}

/** Counts each address's requests. The plugin's own store would stretch its window by any step back of the wall clock. */
class RequestCounts implements FastifyRateLimitStore {
  /** The map keeps the windows in the order in which they end. */
  readonly #windows = new Map<string, { ends: number; count: number }>();

  incr(address: string, answer: Parameters<FastifyRateLimitStore['incr']>[1], windowMs: number): void {
    const now = monotonicNow();
    for (const [other, { ends }] of this.#windows) {
      if (ends > now) break;
      this.#windows.delete(other);
    }
    const window = this.#windows.get(address) ?? { ends: now + windowMs, count: 0 };
    window.count += 1;
    this.#windows.set(address, window);
    answer(null, { current: window.count, ttl: window.ends - now });
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}

function limitConnection(connection: Socket['conn']): void {
  let used = { since: -Infinity, messages: 0, bytes: 0 };
  connection.on('data', (data: string | Buffer) => {
    const now = performance.now();
    if (now - used.since > MINUTE_MS) used = { since: now, messages: 0, bytes: 0 };
    if (data[0] !== ACKNOWLEDGEMENT) used.messages++;
    used.bytes += data.length;
    if (used.messages > CONNECTION_LIMITS.messages || used.bytes > CONNECTION_LIMITS.bytes)
      connection.close(true);
  });
}

/** Limits the requests of each address. Fastify never sees sockets, so the returned function limits those. */
export async function limitRates(
  api: Api,
  { maxRequests, trustedProxies }: { maxRequests: number; trustedProxies: string[] },
): Promise<(engine: Engine) => void> {
  // The plugin's own hook would come after the check of the token, and so miss every request that fails it.
  await api.register(rateLimit, {
    global: false,
    max: maxRequests,
    timeWindow: MINUTE_MS,
    ipv6Subnet: 128,
    store: RequestCounts,
  });
  const count = api.createRateLimit();
  async function secondsToWait(ip: string): Promise<number> {
    const result = await count({ ip, routeOptions: {} } as FastifyRequest);
    return !result.isAllowed && result.isExceeded ? result.ttlInSeconds : 0;
  }

  api.addHook('onRequest', async (request, reply) => {
    if (PROBES.includes(request.routeOptions.url ?? '')) return;
    const seconds = await secondsToWait(request.ip);
    if (seconds === 0) return;
    void reply.header('retry-after', seconds);
    throw tooManyRequests(seconds);
  });

  const isTrusted = proxyAddr.compile(trustedProxies);
  return (engine) => {
    engine.opts.allowRequest = (request, answer) => {
      secondsToWait(proxyAddr(request, isTrusted)).then(
        (seconds) => answer(seconds > 0 ? tooManyRequests(seconds).message : null, seconds === 0),
        () => answer('The connection is gone.', false),
      );
    };
    engine.on('connection', limitConnection);
  };
}
