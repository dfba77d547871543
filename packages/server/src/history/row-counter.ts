import { floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { MAX_SPARSE_PER_MINUTE } from './sparse-hour.ts';

/** A battery sensor's sparse bucket spans about this long. */
const BUCKET_SPAN_MS = 6 * HOUR_MS;

/** The counter estimates how many rows one series' readings will write, so that a step of work can end in time. */
export class RowCounter {
  /** These are the minutes that the readings touch. One that is left and touched again is listed again. */
  readonly minutes: number[] = [];
  #minute = NaN;
  #readingsInMinute = 0;
  #isFirstOfSpan = false;

  /** Returns 1 if the reading starts a bucket's span, or makes a further minute of that span dense. Otherwise it returns 0. */
  add(time: number): number {
    const minute = floorTo(time, MINUTE_MS);
    if (minute === this.#minute)
      return ++this.#readingsInMinute === MAX_SPARSE_PER_MINUTE + 1 && !this.#isFirstOfSpan ? 1 : 0;
    this.#isFirstOfSpan = floorTo(minute, BUCKET_SPAN_MS) !== floorTo(this.#minute, BUCKET_SPAN_MS);
    this.#minute = minute;
    this.#readingsInMinute = 1;
    this.minutes.push(minute);
    return this.#isFirstOfSpan ? 1 : 0;
  }
}
