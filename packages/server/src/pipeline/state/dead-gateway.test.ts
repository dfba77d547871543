import { expect, it } from 'vitest';
import { inEachSetUp } from '../../server.fixture.ts';

inEachSetUp((thrum) => {
  async function snapshotOf(sensor) {
    const screen = await thrum.screen({ token: thrum.admin.token });
    await screen.subscribe({ sensors: [sensor] });
    await expect.poll(() => screen.samples()).toHaveLength(1);
    return screen.samples()[0];
  }
  const isFresh = async (sensor) => (await snapshotOf(sensor)).fresh_until > Date.now();
  /** Four readings, the last of this moment, from which Thrum learns the interval. */
  function teach(gateway, sensor, intervalMs) {
    const now = Date.now();
    const rows = [3, 2, 1, 0].map((ago) => ({ sensor, time: now - ago * intervalMs, rms: 2 }));
    return thrum.publish(gateway, rows);
  }

  it("a gateway's last will makes its slow sensor stale until the next reading, also after a restart", async () => {
    await teach('WILL', 'SLOW', 900_000);
    await teach('OTHER', 'ELSEWHERE', 900_000);
    const screen = await thrum.screen({ token: thrum.admin.token });
    await screen.subscribe({ sensors: ['SLOW'] });
    expect(await isFresh('SLOW')).toBe(true);

    await thrum.publish('WILL/_status', 'offline');
    await expect.poll(() => screen.samples().at(-1)).toMatchObject({ fresh_until: 0, values: { 101: 2 } });
    await thrum.publish('WILL/_status', 'online');
    expect(await isFresh('SLOW')).toBe(false);
    await thrum.restart();
    expect([await isFresh('SLOW'), await isFresh('ELSEWHERE')]).toEqual([false, true]);

    await thrum.publish('WILL/SLOW', { rms: 2 });
    expect(await isFresh('SLOW')).toBe(true);
  });

  it('a frame says which intervals are still being learned, also after a restart', async () => {
    const time = Date.now();
    await thrum.publish('GW', [
      ...[3, 2, 1].map((ago) => ({ sensor: 'NEW', time: time - ago * 1000, rms: 2 })),
      { sensor: 'NEW', time, rms: 2, temperature: 40 },
    ]);
    expect((await snapshotOf('NEW')).learning).toEqual(['100']);
    await thrum.restart();
    expect((await snapshotOf('NEW')).learning).toEqual(['100']);
  });
});
