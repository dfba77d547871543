import { floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { MAX_SPARSE_PER_MINUTE } from './sparse-hour.ts';

/** A battery sensor's sparse bucket spans about this long. */
const BUCKET_SPAN_MS = 6 * HOUR_MS;

/** The counter estimates how many rows one series' readings will write, so that a step of work can end in time. */
export class RowCounter {
  /** These are the minutes that the readings touch. One that is left and touched again is listed again. */
  readonly minutes: number[] = [];
  readonly #isStoredDense: (hour: number) => boolean;
  #minute = NaN;
  #hour = { time: NaN, isDense: false, readings: 0, minutes: 0, rows: 0 };

  /** Without `isStoredDense`, the counter assumes that no hour is dense before these readings. */
  constructor(isStoredDense: (hour: number) => boolean = () => false) {
    this.#isStoredDense = isStoredDense;
  }

  /**
   * Takes a reading's time, and returns how many rows it adds to the estimate. A dense hour costs a row for each minute
   * that is touched. Sparse hours share their rows, so they cost one for each `BUCKET_SPAN_MS`.
   */
  add(time: number): number {
    const minute = floorTo(time, MINUTE_MS);
    const startsSpan = minute !== this.#minute && this.#enter(minute);
    const hour = this.#hour;
    hour.isDense ||= ++hour.readings > hour.minutes * MAX_SPARSE_PER_MINUTE;
    const added = hour.isDense ? hour.minutes - hour.rows : Number(startsSpan);
    hour.rows += added;
    return added;
  }

  /** Moves on to another minute, and returns whether it lies in another `BUCKET_SPAN_MS`. */
  #enter(minute: number): boolean {
    const startsSpan = floorTo(minute, BUCKET_SPAN_MS) !== floorTo(this.#minute, BUCKET_SPAN_MS);
    const time = floorTo(minute, HOUR_MS);
    if (time !== this.#hour.time)
      this.#hour = { time, isDense: this.#isStoredDense(time), readings: 0, minutes: 0, rows: 0 };
    this.#hour.minutes++;
    this.#minute = minute;
    this.minutes.push(minute);
    return startsSpan;
  }
}
