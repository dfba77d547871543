import { Socket } from 'node:net';
import pg from 'pg';

/** Without this timeout, a query would wait for hours on a connection that a failover has silently cut. */
export const IDLE_TIMEOUT_MS = 30_000;

function socketWithTimeout(timeoutMs: number): Socket {
  const socket = new Socket().setTimeout(timeoutMs);
  return socket.on('timeout', () => socket.destroy());
}

export function postgresPool(url: string, timeoutMs: number, settings: pg.PoolConfig): pg.Pool {
  const types = new pg.TypeOverrides();
  // Ids, counts and times in milliseconds all fit a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: 5000,
    stream: () => socketWithTimeout(timeoutMs),
    ...settings,
  });
  // A lost connection fails the query that meets it, which is where it is handled.
  return pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
}
