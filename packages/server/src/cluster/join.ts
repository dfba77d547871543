import { newSecret, type Database, type Log } from '../platform/index.ts';
import { SingleNodeLeases, type BrokerLeases } from './broker-leases.ts';
import { PostgresLeases } from './postgres-leases.ts';
import { Relay } from './relay.ts';

export interface JoinedCluster {
  leases: BrokerLeases;
  /** This is null where there can be no other node. */
  relay: Relay | null;
  leave: () => Promise<void>;
}

/** Several nodes need one outside broker, one Redis and one PostgreSQL. Without all three, a second node is refused. */
export async function joinCluster(
  {
    databaseUrl,
    mqttUrl,
    redisUrl,
  }: Partial<Record<'databaseUrl' | 'mqttUrl' | 'redisUrl', string | undefined>>,
  database: Database,
  installationId: string,
  log: Log,
): Promise<JoinedCluster> {
  const nodeId = newSecret(6);
  const relayUrl = databaseUrl && mqttUrl && redisUrl;
  const leases = databaseUrl
    ? await PostgresLeases.open(nodeId, databaseUrl, Boolean(relayUrl))
    : new SingleNodeLeases(nodeId, database);
  try {
    const relay = relayUrl ? await Relay.open(relayUrl, installationId, nodeId, log) : null;
    return { leases, relay, leave: () => leases.close().finally(() => relay?.close()) };
  } catch (error) {
    await leases.close();
    throw error;
  }
}
