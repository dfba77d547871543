// If two gateways send disagreeing readings under one code, it is split into two sensors at once. But it may be one
// sensor that has moved. The review decides later, from what is stored, whether to join the two or to ask an engineer.
import {
  isDiagnostic,
  MAX_AHEAD_MS,
  reviewSplit,
  type SplitReadings,
  type SplitVerdict,
} from '@thrum/domain';
import { joinSensors } from '../hierarchy/index.ts';
import { readReadings } from '../history/index.ts';
import type { LiveStore } from '../live/index.ts';
import {
  latestRowOf,
  ownerOf,
  senderKey,
  senderComparisonOf,
  setRouteState,
  takeOverSender,
  type ChangePlant,
  type Company,
  type Plants,
  type Sensor,
} from '../plant/index.ts';
import { monotonicNow, type Database, type Log, type Queries } from '../platform/index.ts';

const ROUND_MS = 500;
/** A copy of the disagreeing reading has this long to come through the other gateway. */
const FIRST_REVIEW_MS = 1000;
const MAX_PAUSE_MS = 30_000;
const CONTINUED_AFTER_MS = 2000;
const READINGS_COMPARED = { first: 100, second: 20 };

interface ReviewDependencies {
  database: Database;
  live: LiveStore;
  plants: Plants;
  changePlant: ChangePlant;
  log: Log;
}

interface Published {
  time: number;
  freshUntil: number;
}

/** `since` and `nextAt` are on the monotonic clock. */
interface Review {
  since: number;
  nextAt: number;
  /** The live store had this for the first sensor when the review began. It also covers a sensor on another node. */
  published: Published;
}

interface Decision {
  first: Sensor;
  second: Sensor;
  verdict: SplitVerdict;
}

export class SplitReview {
  readonly #reviews = new WeakMap<Sensor, Review>();
  readonly #timer = setInterval(() => {
    this.#round ??= this.#reviewAll().finally(() => (this.#round = null));
  }, ROUND_MS);
  #round: Promise<void> | null = null;
  #isStopped = false;

  constructor(private readonly dependencies: ReviewDependencies) {}

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#round;
  }

  async #reviewAll(): Promise<void> {
    for (const company of this.dependencies.plants.companies()) {
      await this.#reviewCompany(company).catch((error: unknown) =>
        this.dependencies.log.warn(
          { err: error },
          'Could not review a shared sensor code; it will be tried again',
        ),
      );
    }
  }

  async #reviewCompany({ id, routes }: Company): Promise<void> {
    const decisions: Decision[] = [];
    for (const { sensor: second, state } of [...routes.values()].flatMap((ofCode) => [...ofCode.values()])) {
      const { split, isLocal, removed } = second;
      if (this.#isStopped || state !== 'undecided' || !split || !isLocal || removed || !second.id) continue;
      const verdict = await this.#review(second, split);
      if (verdict !== 'wait') decisions.push({ first: split.from, second, verdict });
    }
    if (decisions.length === 0 || this.#isStopped) return;
    await this.dependencies.changePlant(id, async (queries) => {
      for (const decision of decisions) await applyDecision(queries, decision);
    });
  }

  async #review(
    second: Sensor,
    { from: first, rowCountAtSplit }: NonNullable<Sensor['split']>,
  ): Promise<SplitVerdict> {
    const now = monotonicNow();
    const review = this.#reviews.get(second);
    if (review && now < review.nextAt) return 'wait';
    const published = await this.#publishedOf(first);
    if (!review) {
      this.#reviews.set(second, { since: now, nextAt: now + FIRST_REVIEW_MS, published });
      return 'wait';
    }
    const watchedMs = now - review.since;
    review.nextAt = now + Math.min(MAX_PAUSE_MS, watchedMs / 10);

    const { receivedAt, rowCount, device } = first.activity;
    const isConnected = device?.isConnected ?? false;
    const isReceivedHere = first.isLocal && receivedAt > 0;
    const hasReported =
      rowCount > rowCountAtSplit || (!first.isLocal && published.time !== review.published.time);
    // A sensor on another node counts as ended once it is stale, unless its readings were late and so never fresh.
    const hasEnded = first.isLocal
      ? device !== null && !isConnected
      : published.freshUntil < now && (published.freshUntil > 0 || first.edgeNode !== '');
    const quietMs = isReceivedHere
      ? now - receivedAt
      : Math.max(watchedMs, Date.now() - published.time - MAX_AHEAD_MS);
    return reviewSplit(await this.#readPairs(first, second), {
      watchedMs,
      hasReported,
      quietMs: hasEnded ? Infinity : quietMs,
      isReportingByException: isReceivedHere
        ? isConnected
        : !hasReported && published.freshUntil > review.published.freshUntil + ROUND_MS,
      hasSecondContinued: second.activity.receivedAt >= review.since + CONTINUED_AFTER_MS,
      secondQuietMs: now - Math.max(review.since, second.activity.receivedAt),
      sendersIntervalMs: first.activity.senders?.knownIntervalMs ?? 0,
    });
  }

  async #publishedOf({ id }: Sensor): Promise<Published> {
    const latest = (await this.dependencies.live.latest([id])).filter(
      ({ parameter }) => !isDiagnostic(parameter),
    );
    return {
      time: Math.max(0, ...latest.map(({ time }) => time)),
      freshUntil: Math.max(0, ...latest.map(({ freshUntil }) => freshUntil)),
    };
  }

  async #readPairs(first: Sensor, second: Sensor): Promise<SplitReadings[]> {
    const pairs: SplitReadings[] = [];
    for (const parameter of [...second.series.keys()].filter((one) => !isDiagnostic(one))) {
      const newestOf = async ({ id }: Sensor, limit: number): Promise<SplitReadings['first']> => {
        const range = { sensorId: id, parameter, from: 0, to: Number.MAX_SAFE_INTEGER };
        return (await readReadings(this.dependencies.database, range, limit, 'desc')).readings.reverse();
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

/** This runs between two batches, so no row comes between the change of records and that of memory. */
async function applyDecision(queries: Queries, { first, second, verdict }: Decision): Promise<void> {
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
  senderComparisonOf(first).trust(senderKey(ownerOf(second)), latestRowOf(second));
  const { receivedAt, reportingUntil, device } = second.activity;
  if (verdict === 'moved') Object.assign(first.activity, { receivedAt, reportingUntil, device });
}
