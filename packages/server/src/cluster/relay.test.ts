import { needs, startRedis } from '@thrum/testing';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../platform/log.ts';
import { Relay } from './relay.ts';

test.runIf(needs('redis-server'))(
  'a Redis account that may not subscribe is refused, and no connection keeps the process alive',
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const admin = new Redis(redis.url);
    onTestFinished(() => admin.disconnect());
    await admin.acl('SETUSER', 'limited', 'on', '>secret', '~*', '+@all', 'resetchannels');
    const url = Object.assign(new URL(redis.url), { username: 'limited', password: 'secret' }).href;

    const refusal = await Relay.open(url, 'plant', 'node', createLog('silent')).catch((error) => error);

    await expect.poll(() => admin.client('LIST')).not.toContain('user=limited');
    expect(refusal.message).toMatch(/NOPERM.*THRUM_REDIS_URL/);
  },
);
