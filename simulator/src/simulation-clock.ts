/** Smaller differences between the two clocks come from reading them a moment apart. */
const SMALLEST_STEP_MS = 500;

/** A run is paced by the monotonic clock, and dates its readings by the wall clock, as a real gateway does. */
export class SimulationClock {
  /** The simulation had already advanced this far when the run began. */
  readonly firstMs: number;
  readonly #begunAt: number;
  #start: number;

  /** `start` is the Unix time at which the simulation began. By default it begins now. */
  constructor(start?: number) {
    const now = Date.now();
    this.#begunAt = performance.now();
    this.#start = start ?? now;
    this.firstMs = now - this.#start;
  }

  elapsedMs(): number {
    return this.firstMs + Math.floor(performance.now() - this.#begunAt);
  }

  /** Returns when the simulation began, by the wall clock as it is set now. */
  start(): number {
    const start = Date.now() - this.elapsedMs();
    if (Math.abs(start - this.#start) >= SMALLEST_STEP_MS) this.#start = start;
    return this.#start;
  }
}
