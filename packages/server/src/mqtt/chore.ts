const RETRY_MS = 2000;

/** Work that brings something into line. Runs never overlap, and one that fails is made again until it passes. */
export class Chore {
  #last: Promise<unknown> = Promise.resolve();
  #next: Promise<boolean> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Says whether a run that began after this call went through. */
  run(): Promise<boolean> {
    this.#next ??= this.#last.then(() => this.#attempt());
    this.#last = this.#next;
    return this.#next;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#retry);
    await this.#last;
  }

  async #attempt(): Promise<boolean> {
    this.#next = undefined;
    clearTimeout(this.#retry);
    if (this.#stopped) return false;
    try {
      await this.work();
      return true;
    } catch (error) {
      this.#failed(error);
      return false;
    }
  }

  #failed(error: unknown): void {
    if (this.#stopped) return;
    this.onFailure(error);
    this.#retry = setTimeout(() => void this.run(), RETRY_MS);
  }
}
