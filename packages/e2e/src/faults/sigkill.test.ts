import { needs } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PLANT, SET_UPS, startThrum } from '../harness/index.ts';
import { audit } from './audit.ts';
import { startLoad } from './load.ts';

// Each count is over 3 s of load, because a newly started Thrum begins to fold its journal after that long.
const ROUNDS_BEFORE_EACH_KILL = [100, 62, 80];

for (const setUp of SET_UPS) {
  describe.runIf(needs(...setUp.programs))(`SIGKILL under load, on ${setUp.name}`, () => {
    it(
      'loses and doubles no acknowledged reading, and keeps tokens valid',
      { timeout: 180_000 },
      async () => {
        const thrum = await startThrum(setUp);
        onTestFinished(thrum.stop);
        const api = await thrum.signIn();
        // A gateway that loses its broker sends again, and only a reading's time can show that it is the same.
        const untimed = thrum.services.mosquitto ? 20 : 0;
        const load = startLoad(await thrum.connectGateway(), { name: 'KILL', timed: 100, untimed });

        for (const rounds of ROUNDS_BEFORE_EACH_KILL) {
          await load.advance(rounds);
          expect(await thrum.kill('SIGKILL')).toBeNull();
          await thrum.start();
        }
        await load.advance(10);

        expect(await audit(api, await load.finish(api))).toEqual([]);
      },
    );
  });
}

describe.runIf(needs(...PLANT.programs))('SIGKILL while the database is away', () => {
  it('loses nothing, since Thrum has acknowledged nothing that it could not store', async () => {
    const thrum = await startThrum(PLANT);
    onTestFinished(thrum.stop);
    const api = await thrum.signIn();
    const load = startLoad(await thrum.connectGateway(), { name: 'HELD', timed: 20, untimed: 10 });
    await load.advance(10);

    await thrum.services.postgres.halt();
    await load.advance(20);
    await thrum.kill('SIGKILL');
    await thrum.services.postgres.resume();
    await thrum.start();

    expect(await audit(api, await load.finish(api))).toEqual([]);
  });
});
