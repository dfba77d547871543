const LONGEST_MS = 60_000;
const TIME_FIELD = '"time":';
const TIME_DIGITS = 13;

/** Counts, to the millisecond, how long after they were due readings reached the screens. */
export class Delays {
  #counts = new Uint32Array(LONGEST_MS + 1);
  #since = Infinity;
  shown = 0;

  /** Forgets what it has counted, and takes only readings that are due from now on. */
  restart() {
    this.#counts.fill(0);
    this.#since = Date.now();
    this.shown = 0;
  }

  /** Takes the JSON that a screen has received. */
  note = (text) => {
    const now = Date.now();
    for (let at = text.indexOf(TIME_FIELD); at >= 0; at = text.indexOf(TIME_FIELD, at)) {
      at += TIME_FIELD.length;
      const time = Number(text.slice(at, at + TIME_DIGITS));
      if (!(time >= this.#since)) continue;
      this.#counts[Math.min(LONGEST_MS, now - time)]++;
      this.shown++;
    }
  };

  /** A reading that was never shown, or was merged away, counts as endlessly late. */
  percentiles(expected) {
    const at = (share) => {
      let sum = 0;
      const ms = this.#counts.findIndex((count) => (sum += count) >= share * expected);
      return ms < 0 ? Infinity : ms;
    };
    return { p50: at(0.5), p99: at(0.99) };
  }
}
