// Joins history, the plant's records and the pipeline for the last step of a hand-over.
import type { Parameter, Reading } from '@thrum/domain';
import { moveBelongings } from './assets/hierarchy/move-belongings.ts';
import { markForErasing } from './assets/hierarchy/removal.ts';
import type { EraserParts } from './history/erase-sensors.ts';
import { hasHistory, seriesOf, type HandOver } from './history/hand-over.ts';
import { readReadings } from './history/read-readings.ts';
import type { Database } from './platform/database/database.ts';
import type { Station } from './station.ts';

interface Newest {
  sensorId: number;
  readings: (Reading & { parameter: Parameter })[];
}

/** These are stored raw already, so to store them again adds nothing to history. */
async function newestOf(database: Database, sensorId: number): Promise<Newest> {
  const readings = [];
  for (const { parameter } of await seriesOf(database.read, sensorId)) {
    const range = { sensorId, parameter, from: 0, to: Number.MAX_SAFE_INTEGER };
    const [newest] = (await readReadings(database, range, 1, 'desc')).readings;
    if (newest) readings.push({ ...newest, parameter });
  }
  return { sensorId, readings };
}

export function afterHandOverOf(database: Database, station: Station): EraserParts['afterHandOver'] {
  const { pipeline, cluster, judgement } = station;

  // A sensor's latest reading is in the memory of the node that holds its broker.
  const offerAsLatest = cluster.offerToHolders('inherit', ({ sensorId, readings }: Newest) =>
    pipeline.amendPast((batch, sensorOf) => {
      const heir = sensorOf(sensorId);
      if (!heir?.isHere) return;
      batch.backfilled.add(heir);
      for (const { parameter, ...reading } of readings)
        if (reading.time > (heir.series.get(parameter)?.latestTime ?? 0))
          batch.addImported(heir, parameter, [reading], judgement.reception.holds);
    }),
  );

  /** An old code stays listed only if it has kept some readings, or has been heard again. */
  const forgetIfEmpty = ({ companyId, giverId, heirId }: HandOver): Promise<void> =>
    station.change(companyId, async (queries) => {
      const giver = queries.selectFrom('sensors').select('id').where('id', '=', giverId);
      const isDeleted = await giver.where('removed', 'is not', null).executeTakeFirst();
      if (!isDeleted || (await hasHistory(queries, giverId))) return;
      await moveBelongings(queries, giverId, heirId);
      await markForErasing({ queries, companyId }, [giverId]);
    });

  return async (handOver) => {
    const { giverId, heirId, replacedAt } = handOver;
    await offerAsLatest(await newestOf(database, heirId));
    if (replacedAt !== null) await forgetIfEmpty(handOver);
    else await database.write.transaction().execute((queries) => moveBelongings(queries, giverId, heirId));
  };
}
