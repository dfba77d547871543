// Joins the routes and the sockets, and hands each folder what it needs of the others.
import type { Words } from '@thrum/domain';
import { WALL_NAMESPACE, type Nudges, type Trouble } from '@thrum/protocol';
import manifest from '../../../package.json' with { type: 'json' };
import { asPerson, chooseMembership, guardRoutes } from './accounts/guard.ts';
import { lapsedAmong } from './accounts/lapsed-viewers.ts';
import { accountRoutes } from './accounts/routes.ts';
import { Sessions } from './accounts/sessions.ts';
import { alarmRoutes } from './alarms/alarm-routes.ts';
import { previewRoutes } from './alarms/preview-routes.ts';
import { insightRoutes, type InsightParts } from './baselines/insight-routes.ts';
import { catalogueRoutes } from './catalogue/catalogue-routes.ts';
import type { Config } from './config.ts';
import { datasheetRoutes } from './datasheets/datasheet-routes.ts';
import { decodeValue } from './decode/decode-number.ts';
import type { MappingParts } from './decode/mappings/mapping-routes.ts';
import type { Broker } from './decode/message.ts';
import { decodeRoutes } from './decode/routes.ts';
import { displayRoutes } from './displays/display-routes.ts';
import { pairingRoute } from './displays/pairing.ts';
import { serveWalls } from './displays/walls.ts';
import { fileRoutes } from './files/file-routes.ts';
import { hierarchyRoutes } from './hierarchy/routes.ts';
import { exportRoutes } from './history/export-routes.ts';
import { historyRoutes } from './history/history-routes.ts';
import { noteRoutes } from './history/note-routes.ts';
import { readSparklines } from './history/read-sparklines.ts';
import { replaySeries } from './history/replay-series.ts';
import { retentionRoutes } from './history/retention-routes.ts';
import { pastReadingsRoutes } from './imports/past-readings-routes.ts';
import type { PastStore } from './imports/run-import.ts';
import { latestRoutes } from './live/latest-routes.ts';
import type { LiveStore } from './live/live-store.ts';
import { attachSockets } from './live/sockets.ts';
import { brokerRoutes } from './mqtt/admin/broker-routes.ts';
import { credentialRoutes } from './mqtt/admin/credential-routes.ts';
import * as alarmWords from './notify/alarm-words.ts';
import { channelRoutes } from './notify/channel-routes.ts';
import { deliveryRoutes } from './notify/delivery-routes.ts';
import type { Sender } from './notify/sender.ts';
import { editorOf, type ChangePlant } from './plant/edit.ts';
import { readPlant, type Plant } from './plant/read-plant.ts';
import { plantRoutes } from './plant/routes.ts';
import { SensorDirectory } from './plant/sensor-directory.ts';
import type { Database } from './platform/database/database.ts';
import type { RunningClock } from './platform/database/running-clock.ts';
import type { Api } from './platform/http/api.ts';
import { createApi } from './platform/http/create-api.ts';
import { describeApi } from './platform/http/openapi.ts';
import { probeRoutes } from './platform/http/probes.ts';
import { limitRates } from './platform/http/rate-limits.ts';
import { serveWebClient } from './platform/http/web-client.ts';
import type { Log } from './platform/log.ts';
import type { Mailer } from './platform/mail/mailer.ts';
import { registerRoutes } from './register/register-routes.ts';
import { reportRoutes } from './reports/report-routes.ts';
import { superadminRoutes } from './superadmin/routes.ts';
import { metricsRoute } from './system/metrics-route.ts';
import { systemRoutes, type SystemParts } from './system/system-routes.ts';

export const VERSION = manifest.version;

export interface AppParts {
  database: Database;
  clock: RunningClock;
  live: LiveStore;
  log: Log;
  webFolder: string | undefined;
  config: Config;
  mailer: Mailer;
  sender: Sender;
  state: SystemParts['state'];
  syncBrokers: Broker['sync'];
  brokers: Parameters<typeof brokerRoutes>[1]['brokers'] & Parameters<typeof credentialRoutes>[1]['brokers'];
  trouble: () => Trouble | undefined;
  lostBrokersOf: (companyId: number) => string[];
  obstacle: () => Promise<Words | null>;
  changePlant: ChangePlant;
  eraseCompanies: () => void;
  past: PastStore;
  readerOf: MappingParts['readerOf'];
  insightParts: InsightParts['insightParts'];
}

export async function createApp(parts: AppParts): Promise<Api> {
  const { database, clock, live, log, config } = parts;
  const edit = editorOf(parts.changePlant);
  const tell = (kind: keyof Nudges, companyId: number): void =>
    live.publishEvent({ kind, whose: { companyId } });
  const latestOf: LiveStore['latest'] = (sensorIds) => live.latest(sensorIds);
  const sessions = new Sessions(database);
  const sensors = new SensorDirectory(database.read);
  /** The records alone, without the state of their machines. */
  const plantOf = (companyId: number): Promise<Plant> =>
    database.snapshot((queries) => readPlant({ queries, companyId }));

  const dependencies = { ...parts, edit };
  const api = await createApi(log, config.trustedProxies);
  const limitSockets = await limitRates(api, config);
  guardRoutes(api, database);
  await describeApi(api, VERSION);
  probeRoutes(api, parts.obstacle);
  accountRoutes(api, dependencies);
  superadminRoutes(api, dependencies);
  fileRoutes(api, dependencies);
  plantRoutes(api, dependencies);
  hierarchyRoutes(api, dependencies);
  registerRoutes(api, dependencies);
  datasheetRoutes(api, dependencies);
  latestRoutes(api, live, sensors);
  historyRoutes(api, database, sensors);
  await exportRoutes(api, database, sensors);
  noteRoutes(api, database, sensors, (companyId) => tell('notes', companyId));
  alarmRoutes(api, { database, edit, latestOf, tell });
  previewRoutes(api, { database, plantOf, replaySeries });
  insightRoutes(api, { edit, sensors, insightParts: parts.insightParts });
  pastReadingsRoutes(api, { database, edit, past: parts.past, decodeValue, maxSensors: config.maxSensors });
  channelRoutes(api, parts);
  deliveryRoutes(api, parts);
  reportRoutes(api, {
    database,
    latestOf,
    mailer: parts.mailer,
    publicUrl: config.publicUrl,
    words: alarmWords,
  });
  retentionRoutes(api, database, config.databaseDisk, () => parts.state().diskFull);
  decodeRoutes(api, { ...parts, edit, isShared: config.mqttUrl !== undefined });
  credentialRoutes(api, parts);
  brokerRoutes(api, parts);
  displayRoutes(api, {
    database,
    clock,
    publicUrl: config.publicUrl,
    announce: () => live.publishEvent({ kind: 'displays' }),
  });
  pairingRoute(api, database, clock);
  catalogueRoutes(api, dependencies);
  systemRoutes(api, { database, config, version: VERSION, state: parts.state });
  await serveWebClient(api, parts.webFolder);

  const sockets = attachSockets(api.server, {
    store: live,
    async admit(token, companyKey) {
      const caller = await sessions.callerOf(token);
      return { ...caller, companyId: chooseMembership(caller, companyKey).companyId };
    },
    admitUser: async (token) => ({ ...asPerson(await sessions.callerOf(token)), companyId: null }),
    lapsedAmong: (viewers) => lapsedAmong(database.read, viewers),
    checkArea: (companyId, code) => sensors.checkArea(companyId, code),
    sensorsOf: (companyId, selection) => sensors.matching(companyId, selection),
    trouble: parts.trouble,
    lostBrokersOf: parts.lostBrokersOf,
    log,
  });
  const walls = serveWalls(sockets.namespace(WALL_NAMESPACE), {
    database,
    clock,
    live,
    log,
    publicUrl: config.publicUrl,
    openFeed: sockets.openFeed,
    plantOf,
    sparklinesOf: (series) => readSparklines(database, series, Date.now()),
  });
  const { server } = sockets.namespace('/');
  limitSockets(server.engine);
  metricsRoute(api, {
    database,
    version: VERSION,
    state: parts.state,
    screens: () => server.sockets.sockets.size + sockets.namespace(WALL_NAMESPACE).sockets.size,
  });
  api.addHook('preClose', (done) => {
    walls.close();
    sockets.close();
    done();
  });
  return api;
}
