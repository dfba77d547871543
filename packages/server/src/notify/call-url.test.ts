import { once } from 'node:events';
import { createServer } from 'node:http';
import { startWebhook } from '@thrum/testing';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { inEnglish } from '../platform/translate.ts';
import { addressGuard } from './address-guard.ts';
import { callUrl } from './call-url.ts';
import { applyChannelChange } from './change-channel.ts';
import { DEFAULT_SETTINGS, NO_SECRETS } from './channels.ts';
import { startHeartbeat } from './heartbeat.ts';
import { PROBLEMS } from './failures.ts';

let hook;
beforeEach(async () => void (hook = await startWebhook()));
afterEach(() => hook.stop());

const call = (url, networks = ['127.0.0.1']) =>
  callUrl({ url, body: '{}' }, addressGuard(networks), new AbortController().signal).then(
    (failure) => failure && failure.problem,
  );

test.each(['127.0.0.1', 'localhost'])(
  '%s can be neither saved nor called until the operator allows it',
  async (host) => {
    const url = hook.url.replace('127.0.0.1', host);
    const blank = { settings: { ...DEFAULT_SETTINGS, kind: 'json' }, secrets: NO_SECRETS };
    expect(() => applyChannelChange(blank, { url }, addressGuard([]))).toThrow('THRUM_WEBHOOK_NETWORKS');
    expect(await call(url, [])).toBe(PROBLEMS.privateAddress);
    expect(hook.received).toEqual([]);
    expect(await call(url)).toBeNull();
    expect(hook.received).toHaveLength(1);
  },
);

test('a redirect is not followed', async () => {
  hook.answer = { status: 307, headers: { location: `${hook.url}/moved` } };
  expect(inEnglish(await call(hook.url))).toContain('redirect (HTTP 307)');
  expect(hook.received).toHaveLength(1);
});

test("a refusal gives the receiver's reason, short and without the address's secret", async () => {
  hook.answer = { status: 404, body: `No route\n/hooks/s3cr3t-token ${'x'.repeat(100_000)}` };
  expect(inEnglish(await call(`${hook.url}/hooks/s3cr3t-token`))).toMatch(
    /^It answered HTTP 404\. No route \/hooks\/… x{1,200}…$/,
  );
  await hook.stop();
  expect(inEnglish(await call(hook.url))).toBe('Could not connect (ECONNREFUSED).');
});

test('the heartbeat is sent only while Thrum is ready', async () => {
  const readiness = [true, false, false, true];
  let asked = 0;
  const heartbeat = startHeartbeat({
    url: hook.url,
    everyMs: 1,
    isReady: async () => readiness[asked++] ?? false,
  });
  await expect.poll(() => asked).toBeGreaterThan(readiness.length);
  await heartbeat.stop();
  expect(hook.received).toMatchObject([{ method: 'GET' }, { method: 'GET' }]);
});

test('a heartbeat that a shutdown cuts off is not blamed on its address', async () => {
  const slow = createServer().listen(0, '127.0.0.1');
  await once(slow, 'listening');
  const warnings = [];
  const heartbeat = startHeartbeat({
    url: `http://127.0.0.1:${slow.address().port}`,
    everyMs: 1,
    isReady: async () => true,
    log: { warn: (_details, message) => warnings.push(message) },
  });
  await once(slow, 'request');
  await heartbeat.stop();
  slow.close();
  expect(warnings).toEqual([]);
});
