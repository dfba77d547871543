import type { Api } from '../platform/http/api.ts';
import type { AssetParts } from './asset-parts.ts';
import { companyRoutes } from './company-routes.ts';
import { diagnosticRoutes } from './diagnostic-routes.ts';
import { gatewayRoutes } from './gateway-routes.ts';
import { codeRoutes } from './hierarchy/code-routes.ts';
import { levelRoutes, recordRoutes } from './hierarchy/level-routes.ts';
import { levelsOf } from './hierarchy/levels.ts';
import { sharedCodeRoute } from './hierarchy/shared-code-route.ts';
import { registerRoutes } from '../register/register-routes.ts';
import { thresholdRoutes } from './threshold-routes.ts';

export function assetRoutes(api: Api, parts: AssetParts): void {
  const levels = levelsOf(parts.latestOf, parts.seal);
  companyRoutes(api, parts);
  for (const level of Object.values(levels)) levelRoutes(api, parts, level);
  // Also without a parent, which a sensor that was only discovered does not have.
  recordRoutes(api, parts, levels.sensor, '/api/v2/sensors/:code');
  codeRoutes(api, parts.edit);
  sharedCodeRoute(api, parts.edit);
  gatewayRoutes(api, parts.edit);
  diagnosticRoutes(api, parts.database, parts.latestOf);
  thresholdRoutes(api, parts);
  registerRoutes(api, parts);
}
