const MAX_MS = 60_000;
const TIME_FIELD = '"time":';
const TIME_DIGITS = 13;

export type Percentiles = Record<'p50' | 'p99', number>;

/** Counts, to the millisecond, how long after they were due readings reached the screens. */
export class Delays {
  #counts = new Uint32Array(MAX_MS + 1);
  #since = Infinity;

  /** Forgets the counts, and counts only readings that are due from now on. */
  restart(): void {
    this.#counts.fill(0);
    this.#since = Date.now();
  }

  /** Counts the readings in the JSON that a screen has received. */
  record = (text: string): void => {
    const now = Date.now();
    for (let at = text.indexOf(TIME_FIELD); at >= 0; at = text.indexOf(TIME_FIELD, at)) {
      at += TIME_FIELD.length;
      const time = Number(text.slice(at, at + TIME_DIGITS));
      if (!(time >= this.#since)) continue;
      const delayMs = Math.min(MAX_MS, now - time);
      this.#counts[delayMs] = (this.#counts[delayMs] ?? 0) + 1;
    }
  };

  /** A reading that was never shown, or was merged away, counts as infinitely late. */
  percentiles(expected: number): Percentiles {
    const at = (share: number): number => {
      let sum = 0;
      const ms = this.#counts.findIndex((count) => (sum += count) >= share * expected);
      return ms < 0 ? Infinity : ms;
    };
    return { p50: at(0.5), p99: at(0.99) };
  }
}
