import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openDatabase } from '../platform/database/open-database.ts';
import { inEachSetUp } from '../server.fixture.ts';
import { newMachine } from './machine.fixture.ts';
import { cellsAtFault, registerCalls } from '../register/register.fixture.ts';

const REFUSAL = 'A vibration limit cannot be negative.';
const NEGATIVE = { maxGood: -3, maxSat: 2, maxUnsat: 4 };

inEachSetUp((thrum) => {
  const call = (...request) => thrum.admin.call(...request);
  const { send, preview, exported, sensor } = registerCalls(thrum);
  async function objections(...request) {
    const { status, body } = await call(...request);
    return [status, body.error?.fields];
  }

  it('refuses negative vibration thresholds at every level and in the preview, but not cold ones', async () => {
    const { area, device, addSensor } = await newMachine(thrum.admin);
    await addSensor('COLD');
    for (const level of ['company', `area/${area.uuid}`, `machine/${device.uuid}`, 'sensor/COLD']) {
      const path = `/api/v2/thresholds/${level}`;
      for (const metric of ['rms', 'peak']) {
        const refused = [400, { [`${metric}.maxGood`]: REFUSAL }];
        expect(await objections('PUT', path, { [metric]: NEGATIVE })).toEqual(refused);
        expect(await objections('POST', `${path}/preview`, { [metric]: NEGATIVE })).toEqual(refused);
      }
      const allowed = { temperature: NEGATIVE, rms: { ...NEGATIVE, maxGood: 0 } };
      expect((await call('PUT', path, allowed)).body.own).toEqual(allowed);
    }
  });

  it("refuses a negative max vibration, and a negative bound of a sensor's declared vibration", async () => {
    const { actuator, addSensor } = await newMachine(thrum.admin);
    expect(await objections('PUT', actuator.path, { max_vibration: -1 })).toEqual([
      400,
      { max_vibration: 'Must be more than 0.' },
    ]);
    const { path } = await addSensor('RANGED');
    const declare = (name) => objections('PUT', path, { threshold: [{ name, min: -5, max: 5 }] });
    for (const name of ['rms', 'Peak', '101', 'Vibration'])
      expect(await declare(name)).toEqual([400, { threshold: REFUSAL }]);
    for (const name of ['temperature', 'current']) expect(await declare(name)).toEqual([200, undefined]);
  });

  it('refuses them in the asset register, at the cell that holds them', async () => {
    await (await newMachine(thrum.admin)).addSensor('LISTED');
    const bounds = ['Good', 'Satisfactory', 'Unsatisfactory'].map((grade) => `Sensor RMS Max ${grade}`);
    const file = [`Sensor Code,${bounds},Parameter 1 Name,Parameter 1 Min`, 'LISTED,-1,2,3,vibration,-5'];
    expect(cellsAtFault(await preview(file)).sort()).toEqual([
      ['B2', REFUSAL],
      ['F2', REFUSAL],
    ]);
  });

  it('still opens, edits and imports a sensor whose negative limits are already stored', async () => {
    const { path } = await (await newMachine(thrum.admin)).addSensor('STORED');
    const range = { name: 'vibration', min: -5, max: 5 };
    const { write, close } = await openDatabase(thrum.config);
    await sql`update sensors set thresholds = ${JSON.stringify({ rms: NEGATIVE })},
      parameters = ${JSON.stringify([{ ...range, unit: 'mm/s' }])} where code = 'STORED'`.execute(write);
    await close();

    expect((await call('PUT', path, { name: 'Renamed', threshold: [range] })).status).toBe(200);
    expect((await call('PUT', '/api/v2/thresholds/sensor/STORED', { peak: null })).status).toBe(200);
    const register = (await exported()).toString().replace('Renamed', 'Imported');
    expect((await send('import', register)).status).toBe(200);
    expect(await sensor('STORED')).toMatchObject({
      name: 'Imported',
      thresholds: { rms: NEGATIVE },
      threshold: [range],
    });
  });
});
