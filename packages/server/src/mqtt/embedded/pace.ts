const STEP_MS = 10;

/** Lets through so many steps a second, in order, after a first burst of one second's worth. */
export class Pace {
  #allowance: number;
  #countedAt = performance.now();
  readonly #waiting: (() => void)[] = [];

  constructor(private readonly perSecond: number) {
    this.#allowance = perSecond;
  }

  /** Says false if the step has to wait. */
  pass(step: () => void): boolean {
    if (this.#waiting.length === 0 && this.#take(1) === 1) {
      step();
      return true;
    }
    if (this.#waiting.push(step) === 1) this.#releaseSoon();
    return false;
  }

  #take(wanted: number): number {
    const now = performance.now();
    this.#allowance = Math.min(
      this.perSecond,
      this.#allowance + ((now - this.#countedAt) * this.perSecond) / 1000,
    );
    this.#countedAt = now;
    const taken = Math.min(wanted, Math.floor(this.#allowance));
    this.#allowance -= taken;
    return taken;
  }

  #releaseSoon(): void {
    setTimeout(() => {
      const released = this.#waiting.splice(0, this.#take(this.#waiting.length));
      if (this.#waiting.length > 0) this.#releaseSoon();
      for (const step of released) step();
    }, STEP_MS).unref();
  }
}
