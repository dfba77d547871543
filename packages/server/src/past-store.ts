// Joins history, the pipeline and early warning for past readings: those of a file, and those that a sensor inherits.
import { MINUTE_MS } from '@thrum/domain';
import type { BaselineOutcome } from '@thrum/protocol';
import type { Bequeath } from './history/erase-sensors.ts';
import { readMinuteMeans } from './history/read-minute-means.ts';
import { siftReadings } from './history/sift-readings.ts';
import type { Upkeep } from './history/upkeep.ts';
import { replayHistory } from './insight/past-lesson.ts';
import type { PastStore, SeriesReadings } from './past-readings/run-import.ts';
import type { Database } from './platform/database/database.ts';
import { notFound } from './platform/http/api-error.ts';
import type { Station } from './station.ts';

const LESSON_PATIENCE_MS = 5 * MINUTE_MS;

const countOf = (series: SeriesReadings[]): number =>
  series.reduce((sum, { readings }) => sum + readings.length, 0);

/** The heir's latest reading is in the memory of the node that holds its broker, so that node stores them. */
export function bequeathOf({ read }: Database, { pipeline, cluster }: Station): Bequeath {
  const storeHere = async (...[sensorId, parameter, readings]: Parameters<Bequeath>): Promise<boolean> =>
    pipeline.amendPast((batch, sensorOf) => {
      const heir = sensorOf(sensorId);
      if (heir?.isHere) batch.addPast(heir, parameter, readings);
      return heir?.isHere ?? false;
    });
  const storeThere = cluster.offerToHolders('bequeath', (past: Parameters<Bequeath>) => storeHere(...past));

  return async (...past) => {
    if ((await storeHere(...past)) || (await storeThere(past)).includes(true)) return;
    // The readings are erased next, so only the database may say that the heir is gone: memory can lag behind it.
    const [heirId] = past;
    const heir = read.selectFrom('sensors').select('id').where('id', '=', heirId).where('erasing', '=', 0);
    if (await heir.executeTakeFirst()) throw new Error("No node holds the heir's broker");
  };
}

export function pastStoreOf(
  database: Database,
  { pipeline, judgement, cluster }: Station,
  upkeep: Upkeep,
): PastStore {
  const { early, plants, reception } = judgement;

  // A sensor's latest reading and its baselines are in the memory of the node that holds its broker.
  const add = cluster.offerToHolders('import', (fresh: SeriesReadings[]) =>
    pipeline.amendPast((batch, sensorOf) => {
      for (const { sensorId, parameter, readings } of fresh) {
        const sensor = sensorOf(sensorId);
        if (sensor?.isHere) batch.addImported(sensor, parameter, readings, reception.holds);
      }
      early.noteImported(batch.readings);
      return batch.readings.length;
    }),
  );

  async function teachHere(sensorId: number, signal?: AbortSignal): Promise<BaselineOutcome | null> {
    if (!plants.sensor(sensorId)?.isHere) return null;
    const lesson = await pipeline.amendPast((_, sensorOf) => early.lessonFor(sensorOf(sensorId)));
    const watches = await replayHistory(lesson, (...page) => {
      signal?.throwIfAborted();
      return readMinuteMeans(database.read, ...page);
    });
    return pipeline.amendPast(() => early.teach(lesson, watches));
  }
  const teachThere = cluster.offerToHolders('teach', teachHere, LESSON_PATIENCE_MS);

  return {
    // Every query reads the whole of its group's journal, so each step is folded before the next.
    store: (offered) =>
      upkeep.betweenSteps(async (fold) => {
        const { fresh, thinned } = await database.snapshot((queries) => siftReadings(queries, offered));
        const stored = countOf(fresh);
        if (stored > 0) {
          if ((await add(fresh)).reduce((sum, count) => sum + count) < stored) throw notFound('sensor');
          await fold(fresh.map(({ sensorId }) => sensorId));
        }
        return { stored, thinned, existing: countOf(offered) - stored - thinned };
      }),

    teach: async (sensorId, signal) =>
      (await teachHere(sensorId, signal)) ?? (await teachThere(sensorId)).find(Boolean) ?? 'learning',
  };
}
