import type { Api } from '../../platform/http/api.ts';
import type { AssetParts } from '../asset-parts.ts';

export function registerRoutes(_api: Api, _parts: AssetParts): void {}
