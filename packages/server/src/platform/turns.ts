/** Runs work one piece at a time, in the order it was given. A piece that fails holds up no other. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => undefined);
    return turn;
  }

  /** Done when all that has been given so far has ended, well or not. */
  async finish(): Promise<void> {
    await this.#last;
  }
}
