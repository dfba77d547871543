// Joins history, the pipeline and early warning for an import of past readings.
import { readMinuteMeans } from './history/read-minute-means.ts';
import { siftReadings } from './history/sift-readings.ts';
import type { Upkeep } from './history/upkeep.ts';
import { replayHistory } from './insight/past-lesson.ts';
import type { PastStore, SeriesReadings } from './past-readings/run-import.ts';
import type { Pipeline } from './pipeline.ts';
import type { Database } from './platform/database/database.ts';
import { notFound } from './platform/http/api-error.ts';

const countOf = (series: SeriesReadings[]): number =>
  series.reduce((sum, { readings }) => sum + readings.length, 0);

export function pastStoreOf(database: Database, pipeline: Pipeline, upkeep: Upkeep): PastStore {
  const { early } = pipeline;
  return {
    // Every query reads the whole of its group's journal, so each step is folded before the next.
    store: (offered) =>
      upkeep.betweenSteps(async (fold) => {
        const { fresh, thinned } = await database.snapshot((queries) => siftReadings(queries, offered));
        if (fresh.length > 0) {
          await pipeline.amendPast((batch, sensorOf, holds) => {
            // All are found before any is touched, since a batch that is begun must be stored.
            const found = fresh.map((series) => {
              const sensor = sensorOf(series.sensorId);
              if (!sensor) throw notFound('sensor');
              return { ...series, sensor };
            });
            for (const { sensor, parameter, readings } of found)
              batch.addImported(sensor, parameter, readings, holds);
            early.noteImported(batch.readings);
          });
          await fold(fresh.map(({ sensorId }) => sensorId));
        }
        const stored = countOf(fresh);
        return { stored, thinned, existing: countOf(offered) - stored - thinned };
      }),

    async teach(sensorId, signal) {
      const lesson = await pipeline.amendPast((_, sensorOf) => early.lessonFor(sensorOf(sensorId)));
      const watches = await replayHistory(lesson, (...page) => {
        signal.throwIfAborted();
        return readMinuteMeans(database.read, ...page);
      });
      return pipeline.amendPast(() => early.teach(lesson, watches));
    },
  };
}
