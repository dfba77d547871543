import { HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { readClocks, type Instant } from '../clock.ts';
import { StepFilter } from './step-filter.ts';

/** A step up to this size is an ordinary correction, and is followed at once. */
const TOLERANCE_MS = 5 * MINUTE_MS;
/** A larger step is followed once it has lasted this long. */
export const SETTLING_MS = HOUR_MS;

/**
 * Tokens and links are issued and expire by this clock. It shows the wall time, but ignores a large step ahead until
 * the step has lasted. A short-lived step therefore neither ends a session early nor prolongs one.
 */
export class ExpiryClock {
  readonly #steps: StepFilter;

  constructor(private readonly read: () => Instant = readClocks) {
    this.#steps = new StepFilter(read(), { toleranceMs: TOLERANCE_MS, settlingMs: SETTLING_MS });
  }

  now(): number {
    const now = this.read();
    const filtered = this.#steps.filter(now);
    return this.#steps.hasPendingStep ? Math.min(now.wall, filtered) : now.wall;
  }

  /** Returns the time, or null while a step of the wall clock is pending. */
  settledNow(): number | null {
    const now = this.now();
    return this.#steps.hasPendingStep ? null : now;
  }
}

export const expiryClock = new ExpiryClock();
