import { once } from 'node:events';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../log.ts';
import { createApi } from './create-api.ts';
import { probeRoutes } from './probes.ts';
import { limitRates } from './rate-limits.ts';

async function listen(trustedProxies = []) {
  const api = await createApi(createLog('silent'), trustedProxies);
  const limitSockets = await limitRates(api, { maxRequests: 3, trustedProxies });
  probeRoutes(api, () => Promise.resolve(null));
  api.all('/echo', () => ({}));
  const sockets = new Server(api.server);
  limitSockets(sockets.engine);
  const url = await api.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => api.close());
  const from = (address) => ({ 'x-forwarded-for': address });
  return {
    api,
    sockets,
    get: (path, address = '192.0.2.1') => api.inject({ url: path, headers: from(address) }),
    connect(address = '192.0.2.1') {
      const socket = io(url, {
        transports: ['websocket'],
        reconnection: false,
        forceNew: true,
        extraHeaders: from(address),
      });
      onTestFinished(() => void socket.close());
      return new Promise((resolve, reject) =>
        socket.on('connect', () => resolve(socket)).on('connect_error', reject),
      );
    },
  };
}

test('an address that asks too often is told when to come back, and holds up neither others nor the probes', async () => {
  const { get, connect } = await listen(['127.0.0.1']);
  await connect();
  for (const path of ['/echo', '/missing']) expect((await get(path)).statusCode).not.toBe(429);
  const refused = await get('/echo');
  expect([refused.statusCode, refused.json().error.code]).toEqual([429, 'too_many_requests']);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  await expect(connect()).rejects.toThrow();

  expect((await get('/readyz')).statusCode).toBe(200);
  expect((await get('/echo', '192.0.2.2')).statusCode).toBe(200);
  expect((await connect('192.0.2.2')).connected).toBe(true);
});

test('X-Forwarded-For counts only from a trusted proxy', async () => {
  const { get, connect } = await listen();
  for (const last of [1, 2, 3]) await get('/echo', `192.0.2.${last}`);
  expect((await get('/echo', '192.0.2.4')).statusCode).toBe(429);
  await expect(connect('192.0.2.5')).rejects.toThrow();
});

test.for([
  ['too many messages', 6001, 1],
  ['too many bytes', 40, 900_000],
  ['a message over 1 MB', 1, 1_000_001],
])('a socket that sends %s is closed', async ([, count, length]) => {
  const socket = await (await listen()).connect();
  for (let sent = 0; sent < count; sent++) socket.emit('subscribe', 'x'.repeat(length));
  await once(socket, 'disconnect');
  expect(socket.connected).toBe(false);
});

test('a socket may acknowledge as many frames as it is sent', async () => {
  const { connect, sockets } = await listen();
  const socket = (await connect()).on('frame', (acknowledge) => acknowledge());
  const served = sockets.sockets.sockets.get(socket.id);
  await Promise.all(Array.from({ length: 6100 }, () => served.emitWithAck('frame')));
  expect(served.connected).toBe(true);
});

test('a body over 1 MB is refused, and every answer has the security headers', async () => {
  const { api, get } = await listen();
  const large = await api.inject({ method: 'POST', url: '/echo', payload: { text: 'x'.repeat(2 ** 20) } });
  expect(large.statusCode).toBe(413);
  const others = [await get('/echo'), await get('/missing'), await get('/echo')];
  expect(others.map(({ statusCode }) => statusCode)).toEqual([200, 404, 429]);
  for (const { headers } of [large, ...others]) {
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringMatching(/frame-ancestors 'self'.*script-src 'self';/),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
  }
});

test('a step back of the wall clock does not lengthen the wait', async () => {
  const { get } = await listen();
  for (let count = 0; count < 3; count += 1) await get('/echo');
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 600_000);
  onTestFinished(() => clock.mockRestore());
  expect(Number((await get('/echo')).headers['retry-after'])).toBeLessThanOrEqual(60);
});
