import { reuseResults } from '@thrum/domain';
import { recordsOf, sensorRecordIn, type OutlineRecords } from '@thrum/protocol';
import { mapInTurns } from '../platform/index.ts';
import type { PlantRows } from './rows/plant-rows.ts';

export type Plant = OutlineRecords;

/** Returns the API's records of one version of a plant. Callers share them, and must not change them. */
export const plantRecordsOf = reuseResults(async (rows: PlantRows): Promise<Plant> => {
  // The sensors' records are most of the work, and `recordsOf` reuses them.
  await mapInTurns(rows.sensors.values(), (row) => sensorRecordIn(rows, row));
  return recordsOf(rows);
});
