import type { Api } from '../platform/http/api.ts';
import type { Config } from '../config.ts';
import type { Database } from '../platform/database/database.ts';

export interface SystemParts {
  database: Database;
  config: Config;
  version: string;
  state(): {
    brokerSubscribed: boolean;
    storageStalled: boolean;
    cacheWhole: boolean;
    messages: number;
    readings: number;
  };
}

export function systemRoutes(_api: Api, _parts: SystemParts): void {}
