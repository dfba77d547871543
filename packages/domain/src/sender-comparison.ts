// This file compares what several senders report under one sensor code, to detect copies, moves and a second sensor.
// The owner is the sender that the sensor reports through.
import type { Parameter } from './parameters.ts';
import { MAX_AHEAD_MS } from './reading-time.ts';
import { COPY_TOLERANCE_MS, MIN_GAP_SHARE } from './split-review.ts';

const MAX_SENDERS = 8;
const ROWS_KEPT = 64;
const ROWS_COMPARED = 8;
/** Shorter gaps come from a queue being emptied, and say nothing of a sensor's interval. */
const MIN_INTERVAL_MS = 200;
const COPY_WINDOW_MS = 500;
/**
 * A gap in one sender's rows may span a reading that went through another sender, so only this share of the gap is
 * taken as the interval.
 */
const OWN_GAP_SHARE = 2 / 3;
/**
 * Backfill arrives faster than it was measured, while a slow clock keeps pace with real time. The difference shows
 * within this time.
 */
const MIN_PACE_SPAN_MS = 2000;
const CLASHES_TO_END_TRUST = 3;

export interface SenderRow {
  time: number;
  /** The row arrived at this time on a monotonic clock. */
  at: number;
  values: readonly { parameter: Parameter; value: number }[];
  /** The row is too old to be live. */
  isLate?: boolean;
  /** The row has no timestamp and waited in a broker's queue, so it cannot be matched by time with other rows. */
  isQueued?: boolean;
}

interface RecordedRow extends SenderRow {
  isCopy: boolean;
  /** Lists "parameter/sender" for each copy of this row, because a sender can copy each value only once. */
  copiedBy: string[];
}

interface SenderHistory {
  rows: RecordedRow[];
  firstTime: number;
  /** Of two senders, the one with the lower number was seen first. */
  order: number;
  /** Records, for each parameter, when this sender last delivered the same value as another sender. */
  agreedAt: Map<Parameter, number>;
  /**
   * At this time a review found that this sender delivers the same sensor. From then on, the times of its copies may
   * differ by `COPY_TOLERANCE_MS`.
   */
  reviewedAt?: number;
}

export interface OwnerStatus {
  /** This is the key of the sender that the sensor reports through. */
  owner: string;
  isOwnerLive: boolean;
  /** The owner reports by exception, so its last values apply until it sends new ones. */
  isOwnerReportingByException: boolean;
  isIntervalKnown: boolean;
  /** Checks whether two values are too far apart to be consecutive readings of one sensor. */
  disagree: (parameter: Parameter, one: number, other: number) => boolean;
}

export type RowKind = 'copy' | 'backfill' | 'same' | 'moved' | 'other sensor';

const valueIn = (row: SenderRow | undefined, parameter: Parameter): number | undefined =>
  row?.values.find((one) => one.parameter === parameter)?.value;

const gapBetween = (one: SenderRow, other: SenderRow): number =>
  Math.abs(one.isLate || other.isLate ? one.at - other.at : one.time - other.time);

function differs(row: SenderRow, others: SenderRow[], disagree: OwnerStatus['disagree']): boolean {
  return row.values.some(({ parameter, value }) => {
    const last = valueIn(
      others.findLast((other) => valueIn(other, parameter) !== undefined),
      parameter,
    );
    return last !== undefined && disagree(parameter, last, value);
  });
}

const isTrusted = ({ agreedAt, reviewedAt }: SenderHistory): boolean =>
  agreedAt.size > 0 || reviewedAt !== undefined;

/**
 * Selects the rows that share a parameter with `row`. A gateway may send each parameter in its own message, and
 * agreement on one parameter says nothing about another.
 */
function rowsWithSameParameters(row: SenderRow, { rows }: SenderHistory): RecordedRow[] {
  return rows.filter((one) => row.values.some(({ parameter }) => valueIn(one, parameter) !== undefined));
}

const unequal: OwnerStatus['disagree'] = (_, one, other) => one !== other;

function shortestGap({ rows }: SenderHistory): number {
  const gaps = rows.slice(1).map(({ time }, at) => time - (rows[at]?.time ?? time));
  return Math.min(...gaps.filter((gap) => gap >= MIN_INTERVAL_MS));
}

function keepsPace({ rows }: SenderHistory, row: SenderRow): boolean {
  const start = rows.find((earlier) => earlier.isLate);
  const passedMs = row.at - (start?.at ?? row.at);
  return passedMs >= MIN_PACE_SPAN_MS && Math.abs(row.time - (start?.time ?? 0) - passedMs) <= passedMs / 4;
}

export class SenderComparison {
  readonly #histories = new Map<string, SenderHistory>();
  #count = 0;

  /** `intervalMs` is the interval that was learned before a second sender could distort it. */
  constructor(
    owner: string,
    recent: readonly SenderRow[],
    private readonly intervalMs: number | null,
  ) {
    for (const row of recent) this.record(owner, row);
  }

  /** Records a row, and returns whether another sender has already delivered it. */
  record(sender: string, row: SenderRow): boolean {
    const history = this.#historyOf(sender, row.time);
    const isCopy = this.#matchCopy(sender, history, row);
    if (history.rows.push({ ...row, isCopy, copiedBy: [] }) > ROWS_KEPT) history.rows.shift();
    return isCopy;
  }

  /** Records and classifies a row from a sender other than the owner. */
  classify(sender: string, row: SenderRow, status: OwnerStatus): RowKind {
    const ownerHistory = this.#historyOf(status.owner, row.time);
    const isCopy = this.record(sender, row);
    const history = this.#historyOf(sender, row.time);
    if (history.order < ownerHistory.order && row.time < ownerHistory.firstTime) return 'backfill';
    if (row.isLate && !keepsPace(history, row)) return 'backfill';

    // A new sensor may be slow. Until its interval is known, this sender's own gap stands in for it.
    const mayBeSlow = !status.isIntervalKnown && Number.isFinite(shortestGap(history));
    const isOwnerDue =
      mayBeSlow && row.at - (ownerHistory.rows.at(-1)?.at ?? -Infinity) < 2 * shortestGap(history);
    if (isCopy) return 'copy';
    if (!status.isOwnerLive && !isOwnerDue) return 'moved';
    return this.#isOtherSensor(history, ownerHistory, row, status) ? 'other sensor' : 'same';
  }

  /**
   * Records that this sender delivers the same sensor as the owner. Repeated clashes of their readings still end that
   * trust.
   */
  trust(sender: string, row: SenderRow): void {
    this.record(sender, row);
    this.#historyOf(sender, row.time).reviewedAt = row.at;
  }

  /** Returns the sensor's interval as each sender's own rows show it, or 0 while it is not known. */
  get knownIntervalMs(): number {
    return this.#interval(...this.#histories.values());
  }

  isTrusted(sender: string): boolean {
    const history = this.#histories.get(sender);
    return history !== undefined && isTrusted(history);
  }

  /**
   * Serves a sensor whose owner this node cannot observe. The sender stays trusted while its values stay close to its
   * earlier ones.
   */
  isStillTrusted(sender: string, row: SenderRow, disagree: OwnerStatus['disagree']): boolean {
    return this.isTrusted(sender) && !differs(row, this.#histories.get(sender)?.rows ?? [], disagree);
  }

  #isOtherSensor(
    history: SenderHistory,
    ownerHistory: SenderHistory,
    row: SenderRow,
    { isOwnerReportingByException, disagree }: OwnerStatus,
  ): boolean {
    const agreedAt = Math.min(...row.values.map(({ parameter }) => history.agreedAt.get(parameter) ?? 0));
    const trustedAt = Math.max(agreedAt, history.reviewedAt ?? 0);
    const [ownerRows, rows] = [
      rowsWithSameParameters(row, ownerHistory),
      rowsWithSameParameters(row, history),
    ];
    const recent = rows.slice(-ROWS_COMPARED).filter(({ at, isCopy }) => !isCopy && at >= trustedAt);
    const minGapMs = this.#interval(history, ownerHistory) * MIN_GAP_SHARE;
    const ownerLatest = ownerRows.at(-1);
    const clashes = recent.filter((one) => {
      if (isOwnerReportingByException) return differs(one, ownerHistory.rows, unequal);
      if (one.isQueued) return false;
      // A second sensor differs from a move only if the owner also sends at the same time or later.
      if (!ownerLatest || (one.isLate ? one.at > ownerLatest.at : one.time > ownerLatest.time)) return false;
      // A row that arrives with no other row near it fits one alternating sensor, whatever its timestamp is.
      if (
        ![...ownerRows, ...rows].some((other) => other !== one && Math.abs(other.at - one.at) <= minGapMs) &&
        minGapMs > 0
      )
        return false;
      const near = ownerRows.filter((other) => gapBetween(one, other) <= minGapMs);
      return near.length > 0 && near.every((other) => differs(one, [other], unequal));
    });
    const disagrees = (one: SenderRow): boolean => differs(one, ownerHistory.rows, disagree);
    if (!isTrusted(history)) return clashes.length > 0 || disagrees(row);
    if (clashes.length >= CLASHES_TO_END_TRUST || (isOwnerReportingByException && disagrees(row)))
      return true;

    // A trusted sender may be the first, or the only one, to deliver a sudden change.
    const previous = recent.at(-2);
    const isContradicted = previous && disagrees(previous) && previous.at <= (ownerLatest?.at ?? 0);
    return disagrees(row) && (isContradicted === true || ownerLatest?.time === row.time);
  }

  /** Returns 0 while the interval is not known. */
  #interval(...histories: SenderHistory[]): number {
    if (this.intervalMs !== null && this.intervalMs >= MIN_INTERVAL_MS) return this.intervalMs;
    const gapMs = Math.min(...histories.map(shortestGap));
    return Number.isFinite(gapMs) ? gapMs * OWN_GAP_SHARE : 0;
  }

  /**
   * Checks whether a row copies another sender's row, and marks the original. A copy has the same values, and has about
   * the same timestamp or arrives at about the same moment.
   */
  #matchCopy(sender: string, history: SenderHistory, row: SenderRow): boolean {
    for (const other of this.#histories.values()) {
      if (other === history) continue;
      const windowMs = this.#interval(history, other) / 2 || COPY_WINDOW_MS;
      const isReviewed = (history.reviewedAt ?? other.reviewedAt) !== undefined;
      const apartMs = Math.max(windowMs, isReviewed ? COPY_TOLERANCE_MS : 0);
      const isNear = ({ time, at }: RecordedRow): boolean =>
        Math.abs(time - row.time) < apartMs ||
        (row.at - at < Math.min(windowMs, COPY_WINDOW_MS) && Math.abs(time - row.time) <= MAX_AHEAD_MS);
      const originals = row.values.map(({ parameter, value }) => {
        const claim = `${parameter}/${sender}`;
        const isOriginal = (kept: RecordedRow): boolean =>
          !kept.isCopy &&
          valueIn(kept, parameter) === value &&
          isNear(kept) &&
          !kept.copiedBy.includes(claim);
        return { claim, original: other.rows.findLast(isOriginal) };
      });
      if (originals.some(({ original }) => !original)) continue;
      for (const { claim, original } of originals) original?.copiedBy.push(claim);
      for (const { agreedAt } of [history, other])
        for (const { parameter } of row.values) agreedAt.set(parameter, row.at);
      return true;
    }
    return false;
  }

  #historyOf(sender: string, firstTime: number): SenderHistory {
    const history: SenderHistory = this.#histories.get(sender) ?? {
      rows: [],
      firstTime,
      order: this.#count++,
      agreedAt: new Map(),
    };
    // The map is kept in order of use, so the sender that has been quiet longest is forgotten first.
    this.#histories.delete(sender);
    const [oldest] = this.#histories.keys();
    if (oldest !== undefined && this.#histories.size >= MAX_SENDERS) this.#histories.delete(oldest);
    this.#histories.set(sender, history);
    return history;
  }
}
