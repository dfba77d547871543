import { Redis } from 'ioredis';
import { unreachable } from './startup-error.ts';

export async function connectRedis(url: string): Promise<Redis> {
  // A command fails at once while Redis is down. By default it would wait, and might be sent twice.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 5000,
    commandTimeout: 2000,
    socketTimeout: 5000,
    disconnectTimeout: 100,
    retryStrategy: () => 500,
  });
  let cause: unknown;
  redis.on('error', (error) => (cause = error));
  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unreachable('Redis', 'THRUM_REDIS_URL', url, cause ?? error);
  }
}
