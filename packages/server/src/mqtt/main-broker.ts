// Starts the installation's broker, embedded or outside.
import type { Config } from '../config.ts';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { secretOpener } from '../platform/secret-box.ts';
import type { Broker, Intake } from '../decode/message.ts';
import { credentialIds, findGrant } from './credentials.ts';
import { startEmbeddedBroker } from './embedded/listener.ts';
import { readPemFiles } from './pem.ts';
import { startProvisioning, type Provisioning } from './mosquitto/provisioning.ts';
import { connectSharedBroker } from './client/shared-broker.ts';

export interface BrokerDependencies {
  config: Config;
  installationId: string;
  database: Database;
  intake: Intake;
  log: Log;
}

export interface MainBroker {
  main: Broker;
  accounts?: Provisioning;
}

function startEmbedded({ config, database, intake, log }: BrokerDependencies): Promise<Broker> {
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

export async function startMainBroker(parts: BrokerDependencies): Promise<MainBroker> {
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
