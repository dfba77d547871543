// Thrum cannot see PostgreSQL's disk, so two tables of padding hold its reserve, and it learns how much room there is
// by trying to create them. While the first is missing, every node holds its readings back.
import { MINUTE_MS } from '@thrum/domain';
import { sql } from 'kysely';
import { ROOM_FREED } from '../history/index.ts';
import { isDiskFull, monotonicNow, type Database, type Queries } from '../platform/index.ts';

const [FIRST, SECOND, SPARE] = ['thrum_reserve_1', 'thrum_reserve_2', 'thrum_reserve_spare'];
/** At a fill factor of 10, these take 4 MB. */
const ROWS_PER_TABLE = 11_264;
/** Each try leaves dead rows in the catalogue, so tries become rarer when the disk stays full. */
const TRY_EVERY_MS = { atFirst: 2000, later: 30_000, toTopUp: 10 * MINUTE_MS };

interface ReserveState {
  first: boolean;
  second: boolean;
  /** This text changes whenever history has been deleted. */
  deleted: string;
}

const dropTables = (queries: Queries, tables: string[]): Promise<unknown> =>
  sql`drop table if exists ${sql.join(tables.map((table) => sql.table(table)))}`.execute(queries);

export class PostgresReserve {
  #full: { since: number; deleted: string; hasVacuumed: boolean } | null = null;
  #triedAt = 0;

  constructor(private readonly database: Database) {}

  /** Takes or releases the reserve, and returns whether readings must wait. `wasRefused` means that a write found no room. */
  async check(wasRefused: boolean): Promise<boolean> {
    const now = monotonicNow();
    if (wasRefused) {
      await dropTables(this.database.write, [FIRST, SECOND]);
      this.#triedAt = now;
    }
    const { first, second, deleted } = await this.#find();
    if (first) {
      if (!second && now - this.#triedAt >= TRY_EVERY_MS.toTopUp) await this.#take([SECOND, SPARE]);
      this.#full = null;
      return false;
    }

    const full = (this.#full ??= { since: now, deleted, hasVacuumed: false });
    if (deleted !== full.deleted) {
      // Deleted rows make room only after a vacuum, and only for their own table.
      await sql`vacuum (skip_locked, truncate false) minute_buckets, dense_hours, sparse_buckets, journal`.execute(
        this.database.write,
      );
      Object.assign(full, { deleted, hasVacuumed: true });
      return true;
    }
    const pauseMs = now - full.since < MINUTE_MS ? TRY_EVERY_MS.atFirst : TRY_EVERY_MS.later;
    if (!full.hasVacuumed && now - this.#triedAt < pauseMs) return true;
    // History has room in its own tables after a vacuum. The other tables then get half of the reserve.
    const isTaken =
      (await this.#take([FIRST, SECOND, SPARE])) || (full.hasVacuumed && (await this.#take([FIRST])));
    full.hasVacuumed = false;
    if (isTaken) this.#full = null;
    return !isTaken;
  }

  /** A crash of PostgreSQL leaves an unlogged table empty, which counts as missing. */
  async #find(): Promise<ReserveState> {
    const { rows } = await sql<ReserveState>`select
      coalesce(pg_relation_size(to_regclass(${FIRST})), 0) > 0 as first,
      coalesce(pg_relation_size(to_regclass(${SECOND})), 0) > 0 as second,
      concat(
        pg_stat_get_tuples_deleted('minute_buckets'::regclass) + pg_stat_get_tuples_deleted('dense_hours'::regclass),
        ' ', (select value from installation where name = ${ROOM_FREED})) as deleted`.execute(
      this.database.write,
    );
    return rows[0] ?? { first: false, second: false, deleted: '' };
  }

  /** Creates all the tables or none, and returns whether there was room. The spare table only proves that more room is left. */
  async #take(tables: string[]): Promise<boolean> {
    this.#triedAt = monotonicNow();
    try {
      await this.database.exclusively('reserve', async () => {
        // Another node may have been first.
        if (tables.includes(FIRST) && (await this.#find()).first) return;
        await this.database.write.transaction().execute(async (queries) => {
          await dropTables(queries, tables);
          for (const table of tables)
            await sql`create unlogged table ${sql.table(table)} with (fillfactor = 10)
              as select generate_series(1, ${sql.lit(ROWS_PER_TABLE)}) as padding`.execute(queries);
          await dropTables(queries, [SPARE]);
        });
      });
      return true;
    } catch (error) {
      if (isDiskFull(error)) return false;
      throw error;
    }
  }
}
