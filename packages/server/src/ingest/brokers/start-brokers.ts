import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../../config.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Log } from '../../platform/log.ts';
import type { Broker, Intake } from '../message.ts';
import { credentialIds, findGrant } from './credentials.ts';
import { startEmbeddedBroker } from './embedded-broker.ts';
import { connectSharedBroker } from './shared-broker.ts';

/** A broker that has fallen silent counts as away only after its keep-alive, and no caller waits for that. */
const SYNC_PATIENCE_MS = 5000;

interface BrokerParts {
  config: Config;
  installationId: string;
  database: Database;
  intake: Intake;
  log: Log;
}

export async function startBrokers({ config, installationId, ...parts }: BrokerParts): Promise<Broker> {
  const { database, intake, log } = parts;
  const main = await (config.mqttUrl
    ? connectSharedBroker({ ...parts, address: { url: config.mqttUrl }, clientId: `thrum-${installationId}` })
    : startEmbeddedBroker({
        host: config.host,
        port: config.mqttPort,
        intake,
        findGrant: findGrant.bind(null, database),
        credentialIds: () => credentialIds(database),
        log,
      }));
  return {
    ...main,
    sync: () => Promise.race([main.sync(), sleep(SYNC_PATIENCE_MS, undefined, { ref: false })]),
  };
}
