import { canMountSmallDisk, mountSmallDisk, needs, startPostgres } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startThrum } from '../harness/index.ts';
import { audit } from './audit.ts';
import { startLoad } from './load.ts';
import { openScreen } from './screen.ts';

// Both have the built-in broker, whose acknowledgements are Thrum's own.
const DATABASES = [
  {
    name: 'SQLite',
    programs: [],
    setUpOn: (disk) => ({
      via: disk.enter,
      start: () => ({ services: {}, settings: { THRUM_DATA_DIR: disk.ownPath } }),
    }),
  },
  {
    // Its tables, not its log: without room for that it shuts down, which is an outage like any other.
    name: 'PostgreSQL',
    programs: ['postgres'],
    setUpOn: (disk) => ({
      async start() {
        const postgres = await startPostgres();
        return {
          services: { postgres },
          settings: { THRUM_DATABASE_URL: await postgres.createDatabase('plant', disk.path) },
        };
      },
    }),
  },
];

for (const { name, programs, setUpOn } of DATABASES) {
  describe.runIf(needs(...programs) && canMountSmallDisk())(`a full disk under ${name}`, () => {
    it('stops the acknowledgements, shows on screen, and loses nothing once there is room', async () => {
      const disk = await mountSmallDisk({ forService: programs.length > 0 });
      onTestFinished(disk.stop);
      const thrum = await startThrum(setUpOn(disk));
      onTestFinished(thrum.stop);
      const [api, gateway] = [await thrum.signIn(), await thrum.connectGateway()];
      const screen = openScreen(thrum.url, api.token, []);
      onTestFinished(screen.close);
      const load = startLoad(gateway, { name: 'DISK', timed: 30, untimed: 10 });
      await load.advance(10);

      disk.fill();
      await expect.poll(screen.trouble, { timeout: 40_000 }).toBe('storage');
      let isAcknowledged = false;
      const held = gateway.publish('HELD', { temperature: 41 }).then(() => (isAcknowledged = true));
      expect(await thrum.readiness()).toBe(503);
      // What was acknowledged can be read even now, and is all that there is.
      expect(await audit(api, load.acknowledged)).toEqual([]);
      expect(isAcknowledged).toBe(false);

      disk.free();
      await held;
      await load.advance(10);
      expect(await audit(api, await load.finish(api))).toEqual([]);
      await expect.poll(screen.trouble).toBeUndefined();
    }, 120_000);
  });
}
