import { setTimeout as sleep } from 'node:timers/promises';
import { needs } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PLANT, startThrum } from '../harness/index.ts';
import { probe } from '../harness/thrum.ts';
import { audit } from './audit.ts';
import { startLoad } from './load.ts';
import { openScreen } from './screen.ts';

// The outage is long enough for commands to time out and for a reconnection to fail.
const OUTAGE_MS = 3000;

describe.runIf(needs(...PLANT.programs))('an outage under load', () => {
  it.for([
    // A gateway that loses its broker sends again, and only a reading's time can show that it is the same.
    { service: 'mosquitto', readiness: 503, trouble: 'broker', untimed: 0 },
    { service: 'postgres', readiness: 503, trouble: 'storage', untimed: 10 },
    { service: 'redis', readiness: 200, untimed: 10 },
  ])('of $service loses nothing, and Thrum recovers alone', { timeout: 120_000 }, async (outage) => {
    const thrum = await startThrum(PLANT);
    onTestFinished(thrum.stop);
    const api = await thrum.signIn();
    const gateway = await thrum.connectGateway();
    await gateway.publish('QUIET', { time: Date.now(), temperature: 41 });
    await gateway.publish('WATCHED', { time: Date.now(), temperature: 51 });
    const screen = openScreen(thrum.url, api.token, ['WATCHED']);
    onTestFinished(screen.close);
    await expect.poll(screen.temperatures).toContain(51);

    const load = startLoad(gateway, { name: 'OUTAGE', timed: 30, untimed: outage.untimed });
    await load.advance(10);
    await thrum.services[outage.service].halt();
    await sleep(OUTAGE_MS);
    await expect.poll(thrum.readiness).toBe(outage.readiness);
    await expect.poll(screen.trouble).toBe(outage.trouble);
    expect(await probe(`${thrum.url}/healthz`)).toBe(200);

    await thrum.services[outage.service].resume();
    await expect.poll(thrum.readiness).toBe(200);
    await load.advance(10);
    expect(await audit(api, await load.finish(api))).toEqual([]);

    await expect.poll(() => api.latest('QUIET', 100)).toMatchObject([{ value: 41 }]);
    await gateway.publish('WATCHED', { time: Date.now(), temperature: 52 });
    await expect.poll(screen.temperatures).toContain(52);
    await expect.poll(screen.trouble).toBeUndefined();
  });

  it('of redis does not hold up the storing of readings', async () => {
    const thrum = await startThrum(PLANT);
    onTestFinished(thrum.stop);
    const api = await thrum.signIn();
    await thrum.services.redis.halt();

    const load = startLoad(await thrum.connectGateway(), { name: 'STORED', timed: 10 });
    await load.advance(10);
    expect(await audit(api, await load.finish(api))).toEqual([]);
  });
});
