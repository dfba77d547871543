import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort, needs, startMosquitto, startPostgres, startRedis } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADMIN, EMBEDDED, prepareThrum, runThrum } from '../harness/index.ts';

const PASSWORD = 'never-to-be-shown';

/** Returns the one line with which `thrum serve` refuses to start. */
async function refusal(overrides) {
  const thrum = await prepareThrum(EMBEDDED, overrides);
  onTestFinished(thrum.stop);
  const command = runThrum(['serve'], thrum.settings);
  onTestFinished(() => command.stop('SIGKILL'));

  expect(await command.exited, command.output()).toBe(1);
  const lines = command.output().trim().split('\n');
  expect(lines).toHaveLength(1);
  expect(lines[0]).not.toContain(PASSWORD);
  expect(lines[0]).not.toContain(ADMIN.password);
  return lines[0];
}

async function occupiedPort() {
  const port = await freePort();
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return String(port);
}

describe('thrum serve refuses in one line', () => {
  it.for(['THRUM_PORT', 'THRUM_MQTT_PORT'])('when the port of %s is in use', async (setting) => {
    const port = await occupiedPort();
    const line = await refusal({ [setting]: port });
    expect(line).toContain(port);
    expect(line).toContain(setting);
  });

  it.for([
    ['THRUM_PORT', 'eighty'],
    ['THRUM_MQTT_PORT', '70000'],
    ['THRUM_COMPANY_KEY', 'North Mill'],
    ['THRUM_PUBLIC_URL', 'no address'],
    ['THRUM_MQTT_URL', `thrum:${PASSWORD}`],
    ['THRUM_REDIS_URL', `redis://:${PASSWORD}@127.0.0.1:port`],
    ['THRUM_DATABASE_URL', `postgres://thrum:${PASSWORD}@127.0.0.1:port/thrum`],
    ['THRUM_DATA_DIR', `${import.meta.filename}/below-a-file`],
  ])('when %s is unusable', async ([setting, value]) => {
    expect(await refusal({ [setting]: value })).toContain(setting);
  });

  it('naming every bad setting at once', async () => {
    const line = await refusal({ THRUM_PORT: '-1', THRUM_COMPANY_KEY: 'A/B' });
    expect(line).toContain('THRUM_PORT');
    expect(line).toContain('THRUM_COMPANY_KEY');
  });

  it.for([
    ['THRUM_MQTT_URL', 'mqtt'],
    ['THRUM_REDIS_URL', 'redis'],
    ['THRUM_DATABASE_URL', 'postgres'],
  ])('when nothing listens at %s', async ([setting, scheme]) => {
    const address = `127.0.0.1:${await freePort()}`;
    const line = await refusal({ [setting]: `${scheme}://thrum:${PASSWORD}@${address}` });
    expect(line).toContain(setting);
    expect(line).toContain(address);
  });

  for (const [program, start, setting] of [
    ['mosquitto', startMosquitto, 'THRUM_MQTT_URL'],
    ['redis-server', startRedis, 'THRUM_REDIS_URL'],
    ['postgres', startPostgres, 'THRUM_DATABASE_URL'],
  ]) {
    it.runIf(needs(program))(`when ${program} does not accept the password`, async () => {
      const service = await start();
      onTestFinished(service.stop);
      const url = Object.assign(new URL(service.url), { password: PASSWORD });

      const line = await refusal({ [setting]: url.href });
      expect(line).toContain(setting);
      expect(line).toMatch(/password|authori[sz]ed/i);
    });
  }
});
