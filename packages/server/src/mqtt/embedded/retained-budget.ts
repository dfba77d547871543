const MAX_RETAINED_MESSAGES = 50_000;
const MAX_RETAINED_BYTES = 32 * 1024 * 1024;

/** Counts one company's retained messages, which the broker holds in memory. */
export class RetainedBudget {
  readonly #sizes = new Map<string, number>();
  #bytes = 0;

  /**
   * Says whether this may be retained. A topic that has one may always be given a newer one, so that no
   * old state is replayed as the last, until the bytes are twice over.
   */
  admits(topic: string, payloadBytes: number): boolean {
    const before = this.#sizes.get(topic);
    const size = payloadBytes === 0 ? 0 : topic.length + payloadBytes;
    const bytes = this.#bytes - (before ?? 0) + size;
    const fits =
      before === undefined
        ? this.#sizes.size < MAX_RETAINED_MESSAGES && bytes <= MAX_RETAINED_BYTES
        : bytes <= 2 * MAX_RETAINED_BYTES;
    if (size > 0 && !fits) return false;
    this.#bytes = bytes;
    if (size === 0) this.#sizes.delete(topic);
    else this.#sizes.set(topic, size);
    return true;
  }
}
