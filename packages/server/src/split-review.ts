// A code is split on one disagreeing reading, which may also be the first after a move. This decides afterwards,
// from what is stored, whether to join the two sensors again or to ask an engineer.
import { isDiagnostic, MAX_AHEAD_MS, reviewSplit, type Pair, type SplitVerdict } from '@thrum/domain';
import { joinSensors } from './hierarchy/replace-sensor.ts';
import { readReadings } from './history/read-readings.ts';
import type { LiveStore } from './live/live-store.ts';
import { keyOf, ownerOf } from './pipeline/state/hearing.ts';
import type { Company, Sensor } from './pipeline/state/plant-state.ts';
import type { Plants } from './pipeline/state/plants.ts';
import type { ChangePlant } from './plant/edit.ts';
import { setRouteState, takeOverSender } from './plant/records/shared-codes.ts';
import { monotonicNow } from './platform/clock.ts';
import type { Database, Queries } from './platform/database/database.ts';
import type { Log } from './platform/log.ts';

const ROUND_MS = 500;
/** A copy of the disagreeing reading has this long to come through the other gateway. */
const FIRST_REVIEW_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;
const GOES_ON_AFTER_MS = 2000;
const READINGS_COMPARED = { first: 100, second: 20 };

interface ReviewParts {
  database: Database;
  live: LiveStore;
  plants: Plants;
  changePlant: ChangePlant;
  log: Log;
}

interface Shown {
  time: number;
  freshUntil: number;
}

/** Moments are on the monotonic clock. */
interface Watch {
  since: number;
  nextAt: number;
  /** What the screens had of the first sensor then, which also tells of a sensor that another node holds. */
  shown: Shown;
}

interface Decision {
  first: Sensor;
  second: Sensor;
  verdict: SplitVerdict;
}

export class SplitReview {
  readonly #watches = new WeakMap<Sensor, Watch>();
  readonly #timer = setInterval(() => {
    this.#round ??= this.#reviewAll().finally(() => (this.#round = null));
  }, ROUND_MS);
  #round: Promise<void> | null = null;
  #isStopped = false;

  constructor(private readonly parts: ReviewParts) {}

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#round;
  }

  async #reviewAll(): Promise<void> {
    for (const company of this.parts.plants.companies()) {
      await this.#reviewCompany(company).catch((error: unknown) =>
        this.parts.log.warn({ err: error }, 'Could not review a shared sensor code; it will be tried again'),
      );
    }
  }

  async #reviewCompany({ id, routes }: Company): Promise<void> {
    const decisions: Decision[] = [];
    for (const { sensor: second, state } of [...routes.values()].flatMap((ofCode) => [...ofCode.values()])) {
      const { split, isHere, removed } = second;
      if (this.#isStopped || state !== 'undecided' || !split || !isHere || removed || !second.id) continue;
      const verdict = await this.#review(second, split);
      if (verdict !== 'wait') decisions.push({ first: split.from, second, verdict });
    }
    if (decisions.length === 0 || this.#isStopped) return;
    await this.parts.changePlant(id, async (queries) => {
      for (const decision of decisions) await settle(queries, decision);
    });
  }

  async #review(
    second: Sensor,
    { from: first, rowsThen }: NonNullable<Sensor['split']>,
  ): Promise<SplitVerdict> {
    const now = monotonicNow();
    const watch = this.#watches.get(second);
    if (watch && now < watch.nextAt) return 'wait';
    const shown = await this.#shownOf(first);
    if (!watch) {
      this.#watches.set(second, { since: now, nextAt: now + FIRST_REVIEW_MS, shown });
      return 'wait';
    }
    const watchedMs = now - watch.since;
    watch.nextAt = now + Math.min(LONGEST_PAUSE_MS, watchedMs / 10);

    const { heardAt, rows, onChange, isVouching } = first.hearing;
    const isWatchedHere = first.isHere && heardAt > 0;
    const hasReported = rows > rowsThen || (!first.isHere && shown.time !== watch.shown.time);
    // A sensor that another node holds has been given up by its sender once it is stale. A late one never was fresh.
    const isGivenUp = first.isHere
      ? Boolean(onChange?.keeper) && !isVouching
      : shown.freshUntil < now && (shown.freshUntil > 0 || first.edgeNode !== '');
    const quietMs = isWatchedHere
      ? now - heardAt
      : Math.max(watchedMs, Date.now() - shown.time - MAX_AHEAD_MS);
    return reviewSplit(await this.#readPairs(first, second), {
      watchedMs,
      hasReported,
      quietMs: isGivenUp ? Infinity : quietMs,
      isVouching: isWatchedHere
        ? isVouching
        : !hasReported && shown.freshUntil > watch.shown.freshUntil + ROUND_MS,
      hasSecondGoneOn: second.hearing.heardAt >= watch.since + GOES_ON_AFTER_MS,
      secondQuietMs: now - Math.max(watch.since, second.hearing.heardAt),
      sendersIntervalMs: first.hearing.senders?.knownIntervalMs ?? 0,
    });
  }

  async #shownOf({ id }: Sensor): Promise<Shown> {
    const latest = (await this.parts.live.latest([id])).filter(({ parameter }) => !isDiagnostic(parameter));
    return {
      time: Math.max(0, ...latest.map(({ time }) => time)),
      freshUntil: Math.max(0, ...latest.map(({ freshUntil }) => freshUntil)),
    };
  }

  async #readPairs(first: Sensor, second: Sensor): Promise<Pair[]> {
    const pairs: Pair[] = [];
    for (const parameter of [...second.series.keys()].filter((one) => !isDiagnostic(one))) {
      const newestOf = async ({ id }: Sensor, limit: number): Promise<Pair['first']> => {
        const range = { sensorId: id, parameter, from: 0, to: Number.MAX_SAFE_INTEGER };
        return (await readReadings(this.parts.database, range, limit, 'desc')).readings.reverse();
      };
      pairs.push({
        parameter,
        first: await newestOf(first, READINGS_COMPARED.first),
        second: await newestOf(second, READINGS_COMPARED.second),
      });
    }
    return pairs;
  }
}

/** It runs between two batches, so no row comes between the change of records and that of memory. */
async function settle(queries: Queries, { first, second, verdict }: Decision): Promise<void> {
  const scope = { queries, companyId: second.companyId };
  const pair = { firstId: first.id, secondId: second.id };
  const untouched = await queries
    .selectFrom('sensors')
    .select('id')
    .where('id', 'in', [first.id, second.id])
    .where('removed', 'is', null)
    .where('heir_id', 'is', null)
    .where((sensor) => sensor.or([sensor('id', '=', first.id), sensor('actuator_id', 'is', null)]))
    .execute();
  // Once someone has placed, replaced or deleted either of them, only a person may join them.
  if (verdict === 'two sensors' || untouched.length < 2) return setRouteState(scope, second.id, 'asking');

  if (verdict === 'moved') await takeOverSender(scope, pair);
  await joinSensors(scope, pair);
  first.hearing.sendersOf(first).trust(keyOf(ownerOf(second)), second.hearing.latestRowOf(second));
  if (verdict === 'moved') first.hearing.takeOver(second.hearing);
}
