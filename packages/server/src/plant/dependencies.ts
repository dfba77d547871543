import type { Database } from '../platform/index.ts';
import type { Editor, LatestValues } from './edit.ts';
import type { PlantCache } from './rows/plant-cache.ts';

export interface PlantDependencies {
  database: Database;
  plantCache: PlantCache;
  edit: Editor;
  live: LatestValues;
}
