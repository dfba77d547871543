// Joins history, the pipeline and early warning for the past readings of a file.
import { MINUTE_MS } from '@thrum/domain';
import type { BaselineOutcome } from '@thrum/protocol';
import { readMinuteMeans } from '../history/read-minute-means.ts';
import { siftReadings } from '../history/sift-readings.ts';
import type { HistoryMaintenance } from '../history/maintenance.ts';
import { replayHistory } from '../baselines/past-lesson.ts';
import type { PastStore, SeriesReadings } from '../imports/run-import.ts';
import type { Database } from '../platform/database/database.ts';
import { notFound } from '../platform/http/api-error.ts';
import type { Station } from './station.ts';

const LESSON_PATIENCE_MS = 5 * MINUTE_MS;

const countOf = (series: SeriesReadings[]): number =>
  series.reduce((sum, { readings }) => sum + readings.length, 0);

export function pastStoreOf(
  database: Database,
  { pipeline, judgement, cluster }: Station,
  maintenance: HistoryMaintenance,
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
      maintenance.runExclusive(async (fold) => {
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
