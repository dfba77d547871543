import { floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { MAX_SPARSE_PER_MINUTE } from './sparse-hour.ts';

/** The counter estimates how many rows one series' readings will write, so that a step of work can end in time. */
export class RowCounter {
  /** These are the minutes that the readings touch. One that is left and touched again is listed again. */
  readonly minutes: number[] = [];
  #minute = NaN;
  #readingsInMinute = 0;
  #isFirstOfHour = false;

  /** Returns 1 if the reading starts an hour, or makes a further minute of the hour dense. Otherwise it returns 0. */
  add(time: number): number {
    const minute = floorTo(time, MINUTE_MS);
    if (minute === this.#minute)
      return ++this.#readingsInMinute === MAX_SPARSE_PER_MINUTE + 1 && !this.#isFirstOfHour ? 1 : 0;
    this.#isFirstOfHour = floorTo(minute, HOUR_MS) !== floorTo(this.#minute, HOUR_MS);
    this.#minute = minute;
    this.#readingsInMinute = 1;
    this.minutes.push(minute);
    return this.#isFirstOfHour ? 1 : 0;
  }
}
