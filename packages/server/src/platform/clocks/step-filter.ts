// An operator or a time server can step the wall clock at any moment, and the step may be a mistake. The three clocks
// in this folder each guard one kind of deadline against that, and wait longer the more harm a mistake would do:
//
//   RunningClock    stored waits (escalations, retries, pairing codes)   never steps; its date follows after 5 minutes
//   ExpiryClock     tokens, links and tickets                            follows a step ahead after an hour
//   RetentionClock  deleting old data                                    follows a step ahead after 3 days of running
import { stepBetween, type Instant } from '../clock.ts';

/** Follows the wall clock, but ignores a step of more than `toleranceMs` until the step has lasted for `settlingMs`. */
export class StepFilter {
  /** This is when the pending step was first seen. */
  #pending: Instant | null = null;

  constructor(
    /** This is a moment at which the wall clock is taken to have been right. */
    private accepted: Instant,
    private readonly limits: { toleranceMs: number; settlingMs: number },
  ) {}

  get hasPendingStep(): boolean {
    return this.#pending !== null;
  }

  /** Returns the wall time without the pending step. */
  filter(now: Instant): number {
    const { toleranceMs, settlingMs } = this.limits;
    const stepMs = Math.abs(stepBetween(this.accepted, now));
    if (!this.#pending || Math.abs(stepBetween(this.#pending, now)) > toleranceMs) this.#pending = now;
    if (stepMs <= toleranceMs || now.monotonic - this.#pending.monotonic >= settlingMs) {
      if (stepMs > 0) this.accepted = now;
      this.#pending = null;
    }
    return this.accepted.wall + now.monotonic - this.accepted.monotonic;
  }
}
