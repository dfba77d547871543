// Compares, row by row, what several senders report under one sensor's code.
import type { Parameter } from './parameters.ts';
import { MAX_AHEAD_MS } from './reading-time.ts';
import { COPY_TOLERANCE_MS, CROWDED_SHARE } from './same-sensor.ts';

const MOST_SENDERS = 8;
const ROWS_KEPT = 64;
const ROWS_COMPARED = 8;
/** Shorter gaps come from a queue being emptied, and say nothing of a sensor's interval. */
const LEAST_INTERVAL_MS = 200;
const COPY_WINDOW_MS = 500;
/** A sender's own gap may span a turn that another sender took, so it counts for less than a known interval. */
const OWN_GAP_SHARE = 2 / 3;
/** Backfill comes faster than time passes. A clock that is behind keeps pace, which shows within this long. */
const PACE_SHOWS_MS = 2000;
const CLASHES_TO_END_TRUST = 3;

export interface HeardRow {
  time: number;
  /** When it arrived, on a monotonic clock. */
  at: number;
  values: readonly { parameter: Parameter; value: number }[];
  /** It is too old to be live. */
  isLate?: boolean;
  /** It has no time and waited in a broker's queue, so nothing shows what else was sent at the same moment. */
  isQueued?: boolean;
}

interface KeptRow extends HeardRow {
  isCopy: boolean;
  /** Each sender can copy each of its values once. */
  copiedBy: string[];
}

interface Trail {
  rows: KeptRow[];
  firstTime: number;
  /** Of two senders, the one with the lower number was heard first. */
  order: number;
  /** When it last brought the same value of each parameter as another sender. */
  agreedAt: Map<Parameter, number>;
  /** When a review found that it brings the same sensor. Its copies may then be as far off as a review allows. */
  reviewedAt?: number;
}

export interface Circumstances {
  /** The key of the sender that the sensor reports through. */
  owner: string;
  isOwnerLive: boolean;
  /** The owner reports only changes, so its last values hold until it says otherwise. */
  isOwnerVouching: boolean;
  isIntervalKnown: boolean;
  /** Whether one sensor would hardly go from one of these values to the other. */
  disagree: (parameter: Parameter, one: number, other: number) => boolean;
}

export type Finding = 'copy' | 'backfill' | 'same' | 'moved' | 'other sensor';

const valueIn = (row: HeardRow | undefined, parameter: Parameter): number | undefined =>
  row?.values.find((one) => one.parameter === parameter)?.value;

const gapBetween = (one: HeardRow, other: HeardRow): number =>
  Math.abs(one.isLate || other.isLate ? one.at - other.at : one.time - other.time);

function differs(row: HeardRow, others: HeardRow[], disagree: Circumstances['disagree']): boolean {
  return row.values.some(({ parameter, value }) => {
    const last = valueIn(
      others.findLast((other) => valueIn(other, parameter) !== undefined),
      parameter,
    );
    return last !== undefined && disagree(parameter, last, value);
  });
}

const isTrusted = ({ agreedAt, reviewedAt }: Trail): boolean => agreedAt.size > 0 || reviewedAt !== undefined;

/** A gateway may send each parameter in a message of its own, and agreement on one says nothing about another. */
function rowsLike(row: HeardRow, { rows }: Trail): KeptRow[] {
  return rows.filter((one) => row.values.some(({ parameter }) => valueIn(one, parameter) !== undefined));
}

const unequal: Circumstances['disagree'] = (_, one, other) => one !== other;

function shortestGap({ rows }: Trail): number {
  const gaps = rows.slice(1).map(({ time }, at) => time - (rows[at]?.time ?? time));
  return Math.min(...gaps.filter((gap) => gap >= LEAST_INTERVAL_MS));
}

function keepsPace({ rows }: Trail, row: HeardRow): boolean {
  const start = rows.find((earlier) => earlier.isLate);
  const passedMs = row.at - (start?.at ?? row.at);
  return passedMs >= PACE_SHOWS_MS && Math.abs(row.time - (start?.time ?? 0) - passedMs) <= passedMs / 4;
}

export class Senders {
  readonly #trails = new Map<string, Trail>();
  #count = 0;

  /** `intervalMs` is what the sensor had learned before a second sender could disturb that. */
  constructor(
    owner: string,
    recent: readonly HeardRow[],
    private readonly intervalMs: number | null,
  ) {
    for (const row of recent) this.hear(owner, row);
  }

  /** Keeps a row, and says whether another sender has already brought it. */
  hear(sender: string, row: HeardRow): boolean {
    const trail = this.#trailOf(sender, row.time);
    const isCopy = this.#claimOriginals(sender, trail, row);
    if (trail.rows.push({ ...row, isCopy, copiedBy: [] }) > ROWS_KEPT) trail.rows.shift();
    return isCopy;
  }

  /** Keeps a row that does not come from the sensor's owner, and says what it is. */
  weigh(sender: string, row: HeardRow, circumstances: Circumstances): Finding {
    const own = this.#trailOf(circumstances.owner, row.time);
    const isCopy = this.hear(sender, row);
    const trail = this.#trailOf(sender, row.time);
    if (trail.order < own.order && row.time < own.firstTime) return 'backfill';
    if (row.isLate && !keepsPace(trail, row)) return 'backfill';

    // A new sensor may be slow. Until its interval is known, this sender's own gap stands in for it.
    const mayBeSlow = !circumstances.isIntervalKnown && Number.isFinite(shortestGap(trail));
    const isOwnerDue = mayBeSlow && row.at - (own.rows.at(-1)?.at ?? -Infinity) < 2 * shortestGap(trail);
    if (isCopy) return 'copy';
    if (!circumstances.isOwnerLive && !isOwnerDue) return 'moved';
    return this.#isOtherSensor(trail, own, row, circumstances) ? 'other sensor' : 'same';
  }

  /** Takes it as shown that this sender brings the same sensor. Readings that keep clashing still outweigh that. */
  trust(sender: string, row: HeardRow): void {
    this.hear(sender, row);
    this.#trailOf(sender, row.time).reviewedAt = row.at;
  }

  /** How often the sensor reports, going by each sender's own rows. It is 0 while nothing is known. */
  get knownIntervalMs(): number {
    return this.#interval(...this.#trails.values());
  }

  isTrusted(sender: string): boolean {
    const trail = this.#trails.get(sender);
    return trail !== undefined && isTrusted(trail);
  }

  /** For a sensor whose owner cannot be watched from here. Trust lasts while the values stay as they were. */
  isStillTrusted(sender: string, row: HeardRow, disagree: Circumstances['disagree']): boolean {
    return this.isTrusted(sender) && !differs(row, this.#trails.get(sender)?.rows ?? [], disagree);
  }

  #isOtherSensor(
    trail: Trail,
    own: Trail,
    row: HeardRow,
    { isOwnerVouching, disagree }: Circumstances,
  ): boolean {
    const agreedAt = Math.min(...row.values.map(({ parameter }) => trail.agreedAt.get(parameter) ?? 0));
    const trustedAt = Math.max(agreedAt, trail.reviewedAt ?? 0);
    const [ownRows, rows] = [rowsLike(row, own), rowsLike(row, trail)];
    const recent = rows.slice(-ROWS_COMPARED).filter(({ at, isCopy }) => !isCopy && at >= trustedAt);
    const crowdedMs = this.#interval(trail, own) * CROWDED_SHARE;
    const ownLatest = ownRows.at(-1);
    const clashes = recent.filter((one) => {
      if (isOwnerVouching) return differs(one, own.rows, unequal);
      if (one.isQueued) return false;
      // Only what the owner sends at the same time or later tells a second sensor from a move.
      if (!ownLatest || (one.isLate ? one.at > ownLatest.at : one.time > ownLatest.time)) return false;
      // A row that arrives alone has taken its turn, whatever the clock of its gateway says.
      if (
        ![...ownRows, ...rows].some((other) => other !== one && Math.abs(other.at - one.at) <= crowdedMs) &&
        crowdedMs > 0
      )
        return false;
      const near = ownRows.filter((other) => gapBetween(one, other) <= crowdedMs);
      return near.length > 0 && near.every((other) => differs(one, [other], unequal));
    });
    const disagrees = (one: HeardRow): boolean => differs(one, own.rows, disagree);
    if (!isTrusted(trail)) return clashes.length > 0 || disagrees(row);
    if (clashes.length >= CLASHES_TO_END_TRUST || (isOwnerVouching && disagrees(row))) return true;

    // A trusted sender may be the first, or the only one, to bring a sudden change.
    const previous = recent.at(-2);
    const isContradicted = previous && disagrees(previous) && previous.at <= (ownLatest?.at ?? 0);
    return disagrees(row) && (isContradicted === true || ownLatest?.time === row.time);
  }

  /** It is 0 while nothing is known. */
  #interval(...trails: Trail[]): number {
    if (this.intervalMs !== null && this.intervalMs >= LEAST_INTERVAL_MS) return this.intervalMs;
    const gapMs = Math.min(...trails.map(shortestGap));
    return Number.isFinite(gapMs) ? gapMs * OWN_GAP_SHARE : 0;
  }

  /** Two gateways date a reading alike, or else deliver it at about the same moment. */
  #claimOriginals(sender: string, trail: Trail, row: HeardRow): boolean {
    for (const other of this.#trails.values()) {
      if (other === trail) continue;
      const windowMs = this.#interval(trail, other) / 2 || COPY_WINDOW_MS;
      const isReviewed = (trail.reviewedAt ?? other.reviewedAt) !== undefined;
      const apartMs = Math.max(windowMs, isReviewed ? COPY_TOLERANCE_MS : 0);
      const isNear = ({ time, at }: KeptRow): boolean =>
        Math.abs(time - row.time) < apartMs ||
        (row.at - at < Math.min(windowMs, COPY_WINDOW_MS) && Math.abs(time - row.time) <= MAX_AHEAD_MS);
      const originals = row.values.map(({ parameter, value }) => {
        const claim = `${parameter}/${sender}`;
        const isOriginal = (kept: KeptRow): boolean =>
          !kept.isCopy &&
          valueIn(kept, parameter) === value &&
          isNear(kept) &&
          !kept.copiedBy.includes(claim);
        return { claim, original: other.rows.findLast(isOriginal) };
      });
      if (originals.some(({ original }) => !original)) continue;
      for (const { claim, original } of originals) original?.copiedBy.push(claim);
      for (const { agreedAt } of [trail, other])
        for (const { parameter } of row.values) agreedAt.set(parameter, row.at);
      return true;
    }
    return false;
  }

  #trailOf(sender: string, firstTime: number): Trail {
    const trail: Trail = this.#trails.get(sender) ?? {
      rows: [],
      firstTime,
      order: this.#count++,
      agreedAt: new Map(),
    };
    // The map is kept in order of use, so the sender that has been quiet longest is forgotten first.
    this.#trails.delete(sender);
    const [oldest] = this.#trails.keys();
    if (oldest !== undefined && this.#trails.size >= MOST_SENDERS) this.#trails.delete(oldest);
    this.#trails.set(sender, trail);
    return trail;
  }
}
