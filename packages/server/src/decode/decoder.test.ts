import { expect, onTestFinished, test } from 'vitest';
import { createCompany } from '../accounts/companies.ts';
import { emptyPlant } from '../pipeline/plant.fixture.ts';
import { temporaryFolder } from '../platform/database/engines.fixture.ts';
import { openDatabase } from '../platform/database/open-database.ts';

test('a battery reading is kept if an earlier message of its batch discovers the sensor', async () => {
  const database = await openDatabase({ dataDir: await temporaryFolder() });
  onTestFinished(() => database.close());
  const { id } = await createCompany(database.write, 'plant');
  const mapping = { preset: 'zigbee2mqtt', topic: 'zigbee2mqtt/#', options: '{}', created: 0 };
  await database.write
    .insertInto('mappings')
    .values({ ...mapping, uuid: 'mapping', company_id: id })
    .execute();
  const { decoder } = emptyPlant().memory;
  await decoder.reload(database.read, new Set([0]));
  const parametersIn = (...messages) =>
    decoder
      .decode(
        messages.map(([name, fields]) => ({
          topic: `zigbee2mqtt/${name}`,
          payload: Buffer.from(JSON.stringify(fields)),
          arrival: Date.now(),
          companyKey: 'plant',
        })),
      )
      .items.map(({ reports }) => reports[0]?.rows[0].values.length ?? 0);

  const battery = { battery: 80 };
  expect(parametersIn(['pump', { temperature: 31 }], ['pump', battery], ['lamp', battery])).toEqual([
    1, 1, 0,
  ]);
  // That batch never reached the update stage, so the sensor is still unknown.
  expect(parametersIn(['pump', battery])).toEqual([0]);
});
