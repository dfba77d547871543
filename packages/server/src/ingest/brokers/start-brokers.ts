// Starts the installation's broker, embedded or outside, and the connections to the companies' own.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../../config.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Log } from '../../platform/log.ts';
import { secretOpener } from '../../platform/secret-box.ts';
import type { Broker, Intake } from '../message.ts';
import { credentialIds, findGrant } from './credentials.ts';
import { startEmbeddedBroker } from './embedded-broker.ts';
import { OwnBrokers, type BrokerStatus } from './own-brokers.ts';
import { readPemFiles } from './pem.ts';
import { startProvisioning, type Provisioning } from './provisioning.ts';
import { connectSharedBroker } from './shared-broker.ts';

/** A broker that has fallen silent counts as away only after its keep-alive, and no caller waits for that. */
const SYNC_PATIENCE_MS = 5000;

export interface Brokers extends Broker {
  /** Of one of the companies' own. */
  statusOf: (brokerId: number) => BrokerStatus;
  /** Says whether Mosquitto now has every stored credential. Undefined without dynamic security. */
  provision: (() => Promise<boolean>) | undefined;
}

interface BrokerParts {
  config: Config;
  installationId: string;
  database: Database;
  intake: Intake;
  log: Log;
  /** Given `send` before any Sparkplug session is up, since that is answered with rebirth requests. */
  talkThrough: (send: Broker['send']) => void;
}

async function patiently(work: Promise<unknown>): Promise<void> {
  await Promise.race([work, sleep(SYNC_PATIENCE_MS, null, { ref: false })]);
}

function startEmbedded({ config, database, intake, log }: BrokerParts): Promise<Broker> {
  const { host, mqttPorts, mqttServerFiles, maxMessageRate } = config;
  return startEmbeddedBroker({
    host,
    port: mqttPorts.plain,
    tls:
      mqttPorts.tls === null
        ? null
        : { port: mqttPorts.tls, ...readPemFiles('THRUM_MQTT_TLS', mqttServerFiles) },
    maxMessageRate,
    intake,
    findGrant: findGrant.bind(null, database),
    credentialIds: () => credentialIds(database),
    log,
  });
}

async function startMain(parts: BrokerParts): Promise<{ main: Broker; accounts?: Provisioning }> {
  const { config, installationId, database, intake, log } = parts;
  if (!config.mqttUrl) return { main: await startEmbedded(parts) };
  const address = { url: config.mqttUrl, ...readPemFiles('THRUM_MQTT', config.mqttClientFiles) };
  const main = await connectSharedBroker({
    address,
    clientId: `thrum-${installationId}`,
    database,
    intake,
    log,
  });
  if (!config.mqttDynamicSecurity) return { main };
  try {
    return {
      main,
      accounts: await startProvisioning({ address, database, unseal: secretOpener(config.dataDir), log }),
    };
  } catch (error) {
    await main.close();
    throw error;
  }
}

export async function startBrokers(parts: BrokerParts): Promise<Brokers> {
  const { main, accounts } = await startMain(parts);
  const own = new OwnBrokers({ ...parts, unseal: secretOpener(parts.config.dataDir) });
  const send: Broker['send'] = (to, topic, payload) =>
    to.brokerId === undefined ? main.send(to, topic, payload) : own.send(to.brokerId, topic, payload);
  parts.talkThrough(send);
  await Promise.all([patiently(main.sync()), own.start()]);
  return {
    isSubscribed: () => main.isSubscribed(),
    sync: () => patiently(Promise.all([main.sync(), accounts?.run(), own.sync()])),
    send,
    statusOf: (brokerId) => own.statusOf(brokerId),
    provision: accounts && (() => accounts.run()),
    async close() {
      await Promise.all([main.close(), accounts?.close(), own.close()]);
    },
  };
}
