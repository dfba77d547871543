import { HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { readClocks, stepBetween, type Instant } from './clock.ts';

/** A step this small is an ordinary correction, and is followed at once. */
const SMALL_STEP_MS = 5 * MINUTE_MS;
/** A larger step is followed once it has lasted this long. */
export const SETTLING_MS = HOUR_MS;

/**
 * The time by which tokens and links are issued and expire. It is the wall clock's, except that it ignores a large
 * jump ahead until the jump has lasted. A short jump therefore ends nothing early, and prolongs nothing.
 */
export class ExpiryClock {
  #accepted: Instant;
  /** When the wall clock was first seen at its present, doubted offset. */
  #doubted: Instant | undefined;

  constructor(private readonly read: () => Instant = readClocks) {
    this.#accepted = read();
  }

  now(): number {
    const moment = this.read();
    const agreesWith = (earlier: Instant): boolean => Math.abs(stepBetween(earlier, moment)) <= SMALL_STEP_MS;
    if (!this.#doubted || !agreesWith(this.#doubted)) this.#doubted = moment;
    if (agreesWith(this.#accepted) || moment.monotonic - this.#doubted.monotonic >= SETTLING_MS) {
      [this.#accepted, this.#doubted] = [moment, undefined];
    }
    return Math.min(moment.wall, this.#accepted.wall + moment.monotonic - this.#accepted.monotonic);
  }

  /** The time, or null while a step of the wall clock is in doubt. */
  settledNow(): number | null {
    const now = this.now();
    return this.#doubted ? null : now;
  }
}

/** There is one for the process, as there is one wall clock. */
export const expiryClock = new ExpiryClock();
