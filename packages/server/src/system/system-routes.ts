import { aboutSchema } from '@thrum/protocol';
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

export function systemRoutes(api: Api, parts: SystemParts): void {
  api.get(
    '/api/v2/about',
    {
      config: { access: 'user' },
      schema: { summary: "Thrum's version and public address", response: { 200: aboutSchema } },
    },
    () => ({ version: parts.version, public_url: parts.config.publicUrl }),
  );
}
