// Joins history, the plant's records and the pipeline for the last step of a hand-over.
import type { Parameter, Reading } from '@thrum/domain';
import { moveAttachments } from './hierarchy/replace-sensor.ts';
import { markForErasing } from './plant/records/removal.ts';
import type { SensorEraserOptions } from './history/erase-sensors.ts';
import { hasHistory, readSeriesOfSensor, type HistoryTransfer } from './history/transfer-history.ts';
import { readLatest } from './history/read-latest.ts';
import { readReadings } from './history/read-readings.ts';
import type { Batch } from './pipeline/state/batch.ts';
import type { Holds } from './pipeline/state/holds.ts';
import type { Sensor } from './pipeline/state/plant-state.ts';
import { monotonicNow } from './platform/clock.ts';
import type { Database } from './platform/database/database.ts';
import type { Station } from './cluster/station.ts';

interface Newest {
  sensorId: number;
  /** `freshForMs` is above 0 for a reading that the giver had live. */
  readings: (Reading & { parameter: Parameter; freshForMs: number })[];
}

/** These are stored raw already, so to store them again adds nothing to history. */
async function newestOf(
  database: Database,
  { sourceId, targetId: sensorId, replacedAt }: HistoryTransfer,
): Promise<Newest> {
  const given = replacedAt === null ? await readLatest(database, [sourceId]) : [];
  const readings = [];
  for (const { parameter } of await readSeriesOfSensor(database.read, sensorId)) {
    const range = { sensorId, parameter, from: 0, to: Number.MAX_SAFE_INTEGER };
    const [newest] = (await readReadings(database, range, 1, 'desc')).readings;
    const { freshUntil = 0 } =
      given.find((one) => one.parameter === parameter && one.time === newest?.time) ?? {};
    if (newest) readings.push({ ...newest, parameter, freshForMs: freshUntil - monotonicNow() });
  }
  return { sensorId, readings };
}

/** An inherited reading that is newer than the heir's own becomes its latest, and stays as fresh as it was. */
function inherit(batch: Batch, holds: Holds, heir: Sensor, { readings }: Newest): void {
  const now = monotonicNow();
  batch.backfilled.add(heir);
  for (const { parameter, time, value, freshForMs } of readings) {
    if (time <= (heir.series.get(parameter)?.latestTime ?? 0)) continue;
    batch.addImported(heir, parameter, [{ time, value }], holds);
    const added = batch.readings.at(-1);
    if (!added?.isLatest || freshForMs <= 0) continue;
    added.freshUntil = added.series.freshUntil = now + freshForMs;
    if (heir.silence) heir.silence.excusedUntil = Math.max(heir.silence.excusedUntil, added.freshUntil);
    const { keeper, device = '' } = heir.hearing.onChange ?? {};
    if (keeper?.vouchesFor(device)) holds.hold(added.series, keeper, device, now, true);
  }
}

export function afterTransferOf(database: Database, station: Station): SensorEraserOptions['afterTransfer'] {
  const { pipeline, cluster, judgement } = station;

  // A sensor's latest reading is in the memory of the node that holds its broker.
  const offerAsLatest = cluster.offerToHolders('inherit', (newest: Newest) =>
    pipeline.amendPast((batch, sensorOf) => {
      const heir = sensorOf(newest.sensorId);
      if (heir?.isHere) inherit(batch, judgement.reception.holds, heir, newest);
    }),
  );

  /** An old code stays listed only if it has kept some readings, or has been heard again. */
  const forgetIfEmpty = ({ companyId, sourceId, targetId }: HistoryTransfer): Promise<void> =>
    station.change(companyId, async (queries) => {
      const giver = queries.selectFrom('sensors').select('id').where('id', '=', sourceId);
      const isDeleted = await giver.where('removed', 'is not', null).executeTakeFirst();
      if (!isDeleted || (await hasHistory(queries, sourceId))) return;
      await moveAttachments(queries, sourceId, targetId);
      await markForErasing({ queries, companyId }, [sourceId]);
    });

  return async (transfer) => {
    const { sourceId, targetId, replacedAt } = transfer;
    await offerAsLatest(await newestOf(database, transfer));
    if (replacedAt !== null) await forgetIfEmpty(transfer);
    else
      await database.write.transaction().execute((queries) => moveAttachments(queries, sourceId, targetId));
  };
}
