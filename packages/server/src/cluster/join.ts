import type { Config } from '../config.ts';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { newSecret } from '../platform/secrets.ts';
import { openPostgresSeat } from './postgres-seat.ts';
import { Relay } from './relay.ts';
import { soleSeat, type Seat } from './seat.ts';

export interface Place {
  nodeId: string;
  seat: Seat;
  /** Null where there can be no other node. */
  relay: Relay | null;
  leave(): Promise<void>;
}

/** Several nodes need one broker, one Redis and one PostgreSQL. With less, a second is refused. */
export async function joinCluster(
  config: Config,
  database: Database,
  installationId: string,
  log: Log,
): Promise<Place> {
  const { databaseUrl, mqttUrl } = config;
  const nodeId = newSecret(6);
  const relayUrl = databaseUrl && mqttUrl && config.redisUrl;
  const seat = databaseUrl
    ? await openPostgresSeat({ url: databaseUrl, nodeId, canShare: Boolean(relayUrl) })
    : soleSeat(database);
  try {
    const relay = relayUrl ? await Relay.open(relayUrl, installationId, nodeId, log) : null;
    return { nodeId, seat, relay, leave: () => seat.close().finally(() => relay?.close()) };
  } catch (error) {
    await seat.close();
    throw error;
  }
}
