// These routes show or edit the plant's records together with their latest values, alarms, notes and files.
import type { PlantDependencies } from '../plant/index.ts';
import { createSealer, type Api } from '../platform/index.ts';
import { codeRoutes, sharedCodeRoute } from './code-routes.ts';
import { companyRoutes } from './company-routes.ts';
import { levelRoutes, recordRoutes } from './level-routes.ts';
import { createLevels } from './levels.ts';

export function hierarchyRoutes(
  api: Api,
  dependencies: PlantDependencies & { config: { dataDir: string } },
): void {
  const levels = createLevels(dependencies.live, createSealer(dependencies.config.dataDir));
  companyRoutes(api, dependencies);
  for (const level of Object.values(levels)) levelRoutes(api, dependencies, level);
  // A sensor that was only discovered has no parent, so every sensor also has a path without one.
  recordRoutes(api, dependencies, levels.sensor, '/api/v2/sensors/:code');
  codeRoutes(api, dependencies.edit);
  sharedCodeRoute(api, dependencies.edit);
}
