import { advanceTrustedTime, MINUTE_MS, trustFrom, type TrustedTime } from '@thrum/domain';
import { monotonicNow } from '../clock.ts';
import type { Database, Queries } from '../database/database.ts';
import { readInstallationJson, saveInstallationJson } from '../database/installation.ts';

const NAME = 'trusted time';
/** A process that was frozen for longer has not watched the clock meanwhile, so the excess counts as a shutdown. */
const MAX_TICK_MS = 10 * MINUTE_MS;

interface Stored extends TrustedTime {
  /** This is how long at least one node has been running. It keeps several nodes from each adding the same minute. */
  runningMs: number;
}

/** Whatever deletes data by age uses this time. It is never ahead of the wall clock, and may be days behind it. */
export async function readRetentionTime(queries: Queries): Promise<number> {
  return Math.min((await readInstallationJson<Stored>(queries, NAME))?.time ?? 0, Date.now());
}

/** Keeps the retention time, which all nodes share through the database. Its rules are in `advanceTrustedTime`. */
export class RetentionClock {
  #last: { state: Stored; monotonic: number } | undefined;

  constructor(
    private readonly database: Database,
    /** A database that has no retention time yet starts from the time of its newest reading, if it has one. */
    private readonly readNewestTime: () => Promise<number | null>,
  ) {}

  /** Advances the retention time and returns it. No other node may tick at the same moment. */
  async tick(): Promise<number> {
    const { read, write } = this.database;
    const stored = await readInstallationJson<Stored>(read, NAME);
    const own = this.#last?.state;
    const before =
      own && own.runningMs > (stored?.runningMs ?? -1) ? own : (stored ?? (await this.#firstState()));

    const [monotonic, wall] = [monotonicNow(), Date.now()];
    const sinceLastMs = Math.min(MAX_TICK_MS, monotonic - (this.#last?.monotonic ?? monotonic));
    const runningMs = Math.max(before.runningMs, (own?.runningMs ?? 0) + sinceLastMs);
    const state = { ...advanceTrustedTime(before, runningMs - before.runningMs, wall), runningMs };
    this.#last = { state, monotonic };
    // Retention must work on a full disk too. The next tick stores what this one could not.
    await saveInstallationJson(write, NAME, state).catch(() => undefined);
    return Math.min(state.time, wall);
  }

  async #firstState(): Promise<Stored> {
    return { ...trustFrom(Math.min((await this.readNewestTime()) ?? Infinity, Date.now())), runningMs: 0 };
  }
}
