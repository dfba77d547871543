// Starts the parts in order, and stops them in the reverse order.
import { setTimeout as sleep } from 'node:timers/promises';
import { msg, type Translatable } from '@thrum/domain';
import { ensureFirstAdmin, ensureFirstCompany, type FirstAdmin } from './accounts/companies.ts';
import { startRedating } from './alarms/redate-alarms.ts';
import { createApp } from './app.ts';
import { readInsight } from './baselines/read-insight.ts';
import { joinCluster } from './cluster/join.ts';
import { pastStoreOf } from './cluster/past-store.ts';
import { Station } from './cluster/station.ts';
import type { Config } from './config.ts';
import { afterTransferOf } from './heirs.ts';
import { EarlyFolds } from './history/early-folds.ts';
import { SensorEraser } from './history/erase-sensors.ts';
import { startHistoryMaintenance } from './history/maintenance.ts';
import { readLatest } from './history/read-latest.ts';
import { openMemoryStore, type LatestSource } from './live/live-store.ts';
import { openRedisStore } from './live/redis-store.ts';
import { startHeartbeat } from './notify/heartbeat.ts';
import { startNotifier } from './notify/notifier.ts';
import { forgetWhoWasOnline } from './pipeline/state/save-discoveries.ts';
import type { ChangePlant } from './plant/edit.ts';
import { RunningClock } from './platform/clocks/running-clock.ts';
import type { Database } from './platform/database/database.ts';
import { Installation } from './platform/database/installation.ts';
import { openDatabase } from './platform/database/open-database.ts';
import { diskFull } from './platform/http/api-error.ts';
import { createLog } from './platform/log.ts';
import { createMailer } from './platform/mailer.ts';
import { installKey } from './platform/secret-box.ts';
import { newSecret } from './platform/secrets.ts';
import { checkPortIsFree, lockDataFolder } from './platform/startup-checks.ts';
import { cannotListen } from './platform/startup-error.ts';
import { Seeding } from './seeding.ts';
import { SplitReview } from './split-review.ts';
import { StorageGuard } from './storage-guard.ts';
import { CompanyEraser } from './superadmin/erase-companies.ts';
import { checkSecretKey } from './system/secret-check.ts';
import { makeRoomToOpen } from './system/sqlite-reserve.ts';

const DATABASE_PATIENCE_MS = 2000;
/** A small history is handed over or erased before the answer; a large one carries on after it. */
const ERASING_PATIENCE_MS = 3000;
const NO_DATABASE = msg('server-errors:service.databaseNotReady');
const NO_BROKER = msg('server-errors:service.brokerUnreachable');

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

type OnStop = (step: () => unknown) => void;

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
  const { host, port, mqttUrl, mqttPorts } = config;
  await checkPortIsFree(host, port, 'THRUM_PORT');
  if (!mqttUrl && mqttPorts.plain) await checkPortIsFree(host, mqttPorts.plain, 'THRUM_MQTT_PORT');
  if (!mqttUrl && mqttPorts.tls) await checkPortIsFree(host, mqttPorts.tls, 'THRUM_MQTT_TLS_PORT');

  const log = createLog(config.logLevel);
  if (!config.databaseUrl) await makeRoomToOpen(config.dataDir);
  if (!config.databaseUrl) onStop(lockDataFolder(config.dataDir));
  if (config.secretKey) installKey(config.dataDir, config.secretKey, 'THRUM_SECRET_KEY');
  const database = await openDatabase(config);
  onStop(() => database.close());
  const installationId = await new Installation(database).getOrInsert('id', newSecret(8));
  const company = await database.exclusively('first start', () =>
    ensureFirstCompany(database, config.companyKey),
  );
  const place = await joinCluster(config, database, installationId, log);
  onStop(() => place.leave());
  if (!mqttUrl) await forgetWhoWasOnline(database.write);

  const source: LatestSource = (sensorIds) => readLatest(database, sensorIds);
  const live = await (config.redisUrl
    ? openRedisStore({ url: config.redisUrl, installationId, source, log })
    : openMemoryStore(source));
  onStop(() => live.close());

  const clock = await RunningClock.start(database, log);
  onStop(() => clock.stop());
  const station = new Station({ config, installationId, database, clock, live, log }, place);
  const { pipeline, judgement, cluster } = station;
  onStop(() => station.close());
  await station.load();
  await checkSecretKey({ config, database, log }, cluster.peers.length > 0);
  const seeded = await options.seed?.(new Seeding(database, pipeline, company, config.dataDir));
  const guard = new StorageGuard({ config, database, station, live, log });
  onStop(() => guard.stop());
  await guard.holdReserve();
  const maintenance = startHistoryMaintenance(database, log, () => guard.isDiskFull);
  onStop(() => maintenance.stop());
  const eraser = new SensorEraser({
    database,
    log,
    runExclusive: (step) => maintenance.runExclusive(step),
    afterTransfer: afterTransferOf(database, station),
  });
  const earlyFolds = new EarlyFolds(maintenance, log);
  onStop(() => earlyFolds.stop());
  live.addListener({
    onEvent: (notice) => notice.kind === 'backfill' && earlyFolds.request(notice.sensors),
  });
  void eraser.run();
  onStop(() => eraser.stop());
  const companyEraser = new CompanyEraser(database, log);
  companyEraser.start();
  onStop(() => companyEraser.stop());
  const past = pastStoreOf(database, station, maintenance);
  const insightParts = cluster.offerToHolders(
    'insight',
    (asked: { companyId: number; sensor: string | undefined }) =>
      readInsight(judgement.early.sensorsOf(asked.companyId), asked.sensor, Date.now()),
  );
  await station.listen();
  // Before the parts above, which may be waiting for the pipeline to give up.
  onStop(() => station.close());

  async function obstacle(): Promise<Translatable | null> {
    if (station.isStalled && guard.isDiskFull) return diskFull().words;
    if (station.isStalled || !(await answers(database))) return NO_DATABASE;
    return station.isSubscribed ? null : NO_BROKER;
  }
  const changePlant: ChangePlant = async (companyId, work) => {
    const result = await station.change(companyId, work);
    await Promise.race([eraser.run(), sleep(ERASING_PATIENCE_MS, null, { ref: false })]);
    return result;
  };
  const splitReview = new SplitReview({ database, live, log, changePlant, plants: judgement.plants });
  onStop(() => splitReview.stop());
  const mailer = createMailer(config);
  const redating = startRedating({ database, clock, live, log });
  onStop(() => redating.stop());
  const notifier = startNotifier({ database, clock, live, mailer, config, log });
  onStop(() => notifier.stop());
  const api = await createApp({
    database,
    clock,
    live,
    log,
    webFolder: options.webFolder,
    config,
    syncBrokers: station.syncBrokers,
    brokers: { statusOf: (brokerId) => station.statusOf(brokerId), provision: station.provision },
    state: () => ({
      brokerSubscribed: station.isSubscribed,
      storageStalled: station.isStalled,
      diskFull: guard.isDiskFull,
      cacheWhole: live.isComplete(),
      messages: judgement.reception.messages,
      rejections: judgement.reception.rejections,
      readings: pipeline.readings,
      waiting: pipeline.intake.depth,
      commits: pipeline.commitTotals,
    }),
    trouble: () => station.trouble(),
    lostBrokersOf: (companyId) => station.lostBrokersOf(companyId),
    insightParts,
    past,
    readerOf: (companyId) => judgement.plants.companyWithId(companyId),
    obstacle,
    mailer,
    sender: notifier.sender,
    eraseCompanies: () => companyEraser.start(),
    changePlant,
  });
  onStop(() => api.close());
  await guard.watch(api, notifier.sender);
  await api.ready();
  await api.listen({ host, port }).catch((error: unknown) => {
    throw cannotListen(host, port, 'THRUM_PORT', error);
  });

  // Last: a password that is made up is shown only once, so nothing may fail after this.
  const admin = await database.exclusively('first start', () =>
    ensureFirstAdmin(database, company.id, config),
  );
  if (config.heartbeatUrl) {
    const isReady = async (): Promise<boolean> => (await obstacle()) === null;
    const heartbeat = startHeartbeat({ url: config.heartbeatUrl, everyMs: config.heartbeatMs, isReady, log });
    onStop(() => heartbeat.stop());
  }
  return { seeded, companyKey: company.key, admin };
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
