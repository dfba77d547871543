// Starts the parts in order, and stops them in the reverse order.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Trouble } from '@thrum/protocol';
import { ensureFirstAdmin, type FirstAdmin } from './accounts/first-admin.ts';
import { createApp } from './app.ts';
import { ensureFirstCompany } from './assets/companies.ts';
import type { Config } from './config.ts';
import { startFolding } from './history/fold-schedule.ts';
import { readLatest } from './history/read-latest.ts';
import { findGrant } from './ingest/credentials.ts';
import { startEmbeddedBroker } from './ingest/embedded-broker.ts';
import { connectOutsideBroker } from './ingest/outside-broker.ts';
import type { LatestSource } from './live/live-store.ts';
import { openMemoryStore } from './live/memory-store.ts';
import { openRedisStore } from './live/redis-store.ts';
import { Pipeline } from './pipeline.ts';
import type { Database } from './platform/database/database.ts';
import { Installation } from './platform/database/installation.ts';
import { openDatabase } from './platform/database/open-database.ts';
import { createLog } from './platform/log.ts';
import { newSecret } from './platform/secrets.ts';
import { cannotListen } from './platform/startup-error.ts';
import { Seeding } from './seeding.ts';

const DATABASE_PATIENCE_MS = 2000;

export interface StartOptions<Seeded> {
  /** The built web client. Without it only the API is served. */
  webFolder?: string | undefined;
  /** Runs before any gateway or browser is let in. */
  seed?: (seeding: Seeding) => Promise<Seeded>;
}

export interface RunningServer<Seeded = unknown> {
  seeded: Seeded | undefined;
  companyKey: string;
  admin: FirstAdmin;
  stop(): Promise<void>;
}

type OnStop = (step: () => Promise<unknown>) => void;

function answers({ read }: Database): Promise<boolean> {
  const asked = read.selectFrom('users').select('id').limit(1).execute();
  return Promise.race([
    asked.then(
      (users) => users.length > 0,
      () => false,
    ),
    sleep(DATABASE_PATIENCE_MS, false, { ref: false }),
  ]);
}

async function startParts<Seeded>(
  config: Config,
  options: StartOptions<Seeded>,
  onStop: OnStop,
): Promise<Omit<RunningServer<Seeded>, 'stop'>> {
  const log = createLog(config.logLevel);
  const database = await openDatabase(config);
  onStop(() => database.close());
  const installationId = await new Installation(database).keepFirst('id', newSecret(8));
  const company = await ensureFirstCompany(database, config.companyKey);

  const source: LatestSource = (sensorIds) => readLatest(database, sensorIds);
  const live = await (config.redisUrl
    ? openRedisStore({ url: config.redisUrl, installationId, source, log })
    : openMemoryStore(source));
  onStop(() => live.close());

  const pipeline = new Pipeline(database, live, log);
  const { intake } = pipeline;
  await pipeline.load();
  const seeded = await options.seed?.(new Seeding(database, pipeline, company));
  const folding = startFolding(database, log);
  onStop(() => folding.stop());

  const { host, port, mqttUrl, mqttPort } = config;
  const broker = await (mqttUrl
    ? connectOutsideBroker({ url: mqttUrl, clientId: `thrum-${installationId}`, intake, log })
    : startEmbeddedBroker({ host, port: mqttPort, intake, findGrant: findGrant.bind(null, database), log }));
  // The pipeline first, so that what it still stores is acknowledged.
  onStop(() => pipeline.close().then(() => broker.close()));

  const trouble = (): Trouble | undefined =>
    pipeline.isStalled ? 'storage' : broker.isSubscribed() ? undefined : 'broker';
  const api = await createApp({
    database,
    live,
    log,
    webFolder: options.webFolder,
    embeddedBrokerPort: mqttUrl ? null : mqttPort,
    trouble,
    async obstacle() {
      if (pipeline.isStalled || !(await answers(database))) return 'The database is not ready.';
      return broker.isSubscribed() ? null : 'The MQTT broker cannot be reached.';
    },
    onGatewayChanged: (companyKey, gateway) => pipeline.adoptGateway(companyKey, gateway),
  });
  onStop(() => api.close());
  await api.ready();
  await api.listen({ host, port }).catch((error: unknown) => {
    throw cannotListen(host, port, 'THRUM_PORT', error);
  });

  // Last: a password that is made up is shown only once, so nothing may fail after this.
  return { seeded, companyKey: company.key, admin: await ensureFirstAdmin(database, company.id, config) };
}

export async function startServer<Seeded>(
  config: Config,
  options: StartOptions<Seeded> = {},
): Promise<RunningServer<Seeded>> {
  const steps: Parameters<OnStop>[0][] = [];
  const stop = async (): Promise<void> => {
    for (const step of steps.splice(0).reverse()) await step();
  };
  try {
    return { ...(await startParts(config, options, (step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
