// Joins the routes and the sockets, and hands each folder what it needs of the others.
import type { Gateway, Trouble } from '@thrum/protocol';
import manifest from '../../../package.json' with { type: 'json' };
import { authRoutes } from './accounts/auth-routes.ts';
import { chooseMembership, guardRoutes } from './accounts/guard.ts';
import { Sessions } from './accounts/sessions.ts';
import { assetRoutes } from './assets/asset-routes.ts';
import { SensorDirectory } from './assets/sensor-directory.ts';
import { historyRoutes } from './history/history-routes.ts';
import { ingestRoutes } from './ingest/ingest-routes.ts';
import { latestRoutes } from './live/latest-routes.ts';
import type { LiveStore } from './live/live-store.ts';
import { attachSockets } from './live/sockets.ts';
import type { Database } from './platform/database/database.ts';
import type { Api } from './platform/http/api.ts';
import { createApi } from './platform/http/create-api.ts';
import { describeApi } from './platform/http/openapi.ts';
import { probeRoutes } from './platform/http/probes.ts';
import { serveWebClient } from './platform/http/web-client.ts';
import type { Log } from './platform/log.ts';

export const VERSION = manifest.version;

export interface AppParts {
  database: Database;
  live: LiveStore;
  log: Log;
  webFolder: string | undefined;
  embeddedBrokerPort: number | null;
  trouble: () => Trouble | undefined;
  obstacle: () => Promise<string | null>;
  onGatewayChanged: (companyKey: string, gateway: Gateway) => void;
}

export async function createApp(parts: AppParts): Promise<Api> {
  const { database, live, log } = parts;
  const sessions = new Sessions(database);
  const sensors = new SensorDirectory(database.read);

  const api = await createApi(log);
  guardRoutes(api, sessions);
  await describeApi(api, VERSION);
  probeRoutes(api, parts.obstacle);
  authRoutes(api, sessions, (sessionId) => live.announce({ kind: 'signed-out', sessionId }));
  assetRoutes(api, database, parts.onGatewayChanged);
  latestRoutes(api, live, sensors);
  historyRoutes(api, database, sensors);
  ingestRoutes(api, database, parts.embeddedBrokerPort);
  await serveWebClient(api, parts.webFolder);

  const sockets = attachSockets(api.server, {
    store: live,
    async admit(token, companyKey) {
      const caller = await sessions.callerOf(token);
      return { sessionId: caller.sessionId, companyId: chooseMembership(caller, companyKey).companyId };
    },
    endedSessions: (sessionIds) => sessions.endedAmong(sessionIds),
    checkArea: (companyId, code) => sensors.areaIdOf(companyId, code),
    sensorsOf: (companyId, subscription) => sensors.matching(companyId, subscription),
    trouble: parts.trouble,
    log,
  });
  api.addHook('preClose', (done) => {
    sockets.close();
    done();
  });
  return api;
}
