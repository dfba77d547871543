import type { Api } from '../platform/http/api.ts';
import type { Database } from '../platform/database/database.ts';

export function catalogueRoutes(_api: Api, _parts: Database): void {}
