// One PostgreSQL connection holds a node's advisory locks and makes its commits. So a node that has lost a site
// cannot store for it, whatever it believes, and the database itself knows which nodes are alive.
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import { monotonicNow } from '../platform/clock.ts';
import type { Queries } from '../platform/database/database.ts';
import { postgresPool, IDLE_TIMEOUT_MS } from '../platform/database/postgres-pool.ts';
import type { Tables } from '../platform/database/tables.ts';
import { StartupError } from '../platform/startup-error.ts';
import { readSites, type Round, type Seat } from './seat.ts';

/** The first keys of the two kinds of lock. */
const [MEMBERS, SITES] = [0x54_48_52_01, 0x54_48_52_02];
/** PostgreSQL ends the session of a node that has frozen or been cut off, which frees its sites. */
const SILENT_NODE_MS = 5000;
/** The locks of a process that was just killed may take a moment to go. */
const JOINING_MS = 3000;
const JOIN_AGAIN_MS = 100;

const OCCUPIED = new StartupError(
  'Another Thrum is using this database. Stop it, or give every node the same THRUM_MQTT_URL and THRUM_REDIS_URL.',
);

interface SeatSettings {
  url: string;
  nodeId: string;
  /** It has the broker and the Redis that other nodes would need. */
  canShare: boolean;
}

const holderOf = (site: number): string => `holder of site ${site}`;

async function isTrue(client: pg.PoolClient, test: string, values: unknown[]): Promise<boolean> {
  return (await client.query<{ yes: boolean | null }>(`select ${test} as yes`, values)).rows[0]?.yes === true;
}

class PostgresSeat implements Seat {
  readonly commits: Queries;
  readonly held = new Set<number>();
  onDeposed: (() => void) | undefined;
  readonly #pool: pg.Pool;
  #session: pg.PoolClient | undefined;

  constructor(private readonly settings: SeatSettings) {
    // Its callers wait for one another, and a commit may be long.
    this.#pool = postgresPool(settings.url, IDLE_TIMEOUT_MS, {
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: IDLE_TIMEOUT_MS,
    });
    const pool = { connect: () => this.#connect(), end: () => this.#pool.end() };
    this.commits = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  }

  take(site: number): Promise<boolean> {
    return this.commits.connection().execute(async (queries) => {
      const { rows } = await sql<{
        yes: boolean;
      }>`select pg_try_advisory_lock(${SITES}, ${site}) as yes`.execute(queries);
      if (!rows[0]?.yes) return false;
      const value = this.settings.nodeId;
      try {
        await queries
          .insertInto('installation')
          .values({ name: holderOf(site), value })
          .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
          .execute();
      } catch (error) {
        await sql`select pg_advisory_unlock(${SITES}, ${site})`.execute(queries);
        throw error;
      }
      this.held.add(site);
      return true;
    });
  }

  async giveUp(site: number): Promise<void> {
    this.held.delete(site);
    await sql`select pg_advisory_unlock(${SITES}, ${site})`.execute(this.commits);
  }

  async exchange<Report>(report: Report): Promise<Round<Report>> {
    const { rows } = await sql<{ peers: Report[] | null; taken: number[] | null }>`
      with locks as (
        select pid, classid::bigint as kind, objid::integer as site from pg_locks
        where locktype = 'advisory' and granted and objsubid = 2 and classid::bigint in (${MEMBERS}, ${SITES})
          and database = (select oid from pg_database where datname = current_database())
      ), gone as (
        delete from nodes where pid in (
          select pid from nodes where pid not in (select pid from locks) for update skip locked)
      ), own as (
        insert into nodes values (pg_backend_pid(), ${JSON.stringify(report)})
        on conflict (pid) do update set report = excluded.report
      )
      select (select array_agg(site) from locks where kind = ${SITES}) as taken,
        (select json_agg(report::json) from nodes where pid <> pg_backend_pid() and pid in (select pid from locks)) as peers
    `.execute(this.commits);
    const sites = await readSites(this.commits);
    return {
      peers: rows[0]?.peers ?? [],
      sites,
      free: sites.filter((site) => !rows[0]?.taken?.includes(site)),
    };
  }

  close(): Promise<void> {
    return this.commits.destroy();
  }

  async #connect(): Promise<pg.PoolClient> {
    const client = await this.#pool.connect();
    if (client === this.#session) return client;
    try {
      await this.#join(client);
      this.#session = client;
      return client;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  /** A new session takes up where the last left off only if no other node has had its sites. */
  async #join(client: pg.PoolClient): Promise<void> {
    const { canShare, nodeId } = this.settings;
    if (!(await isTrue(client, `pg_try_advisory_lock${canShare ? '_shared' : ''}($1, 0)`, [MEMBERS])))
      throw OCCUPIED;
    // PostgreSQL 13 has only the second of these.
    await client.query(
      `select set_config(name, $1, false) from pg_settings
       where name in ('idle_session_timeout', 'idle_in_transaction_session_timeout')`,
      [String(SILENT_NODE_MS)],
    );
    for (const site of this.held) {
      const isKept =
        (await isTrue(client, 'pg_try_advisory_lock($1, $2)', [SITES, site])) &&
        (await isTrue(client, '(select value from installation where name = $1) = $2', [
          holderOf(site),
          nodeId,
        ]));
      if (isKept) continue;
      this.held.clear();
      this.onDeposed?.();
      throw new Error('Another node has taken over');
    }
  }
}

export async function openPostgresSeat(settings: SeatSettings): Promise<Seat> {
  const seat = new PostgresSeat(settings);
  const deadline = monotonicNow() + JOINING_MS;
  for (;;) {
    try {
      await sql`select 1`.execute(seat.commits);
      return seat;
    } catch (error) {
      if (error !== OCCUPIED || monotonicNow() > deadline)
        return seat.close().then(() => Promise.reject(error as Error));
      await sleep(JOIN_AGAIN_MS);
    }
  }
}
