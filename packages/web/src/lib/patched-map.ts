/** Above this many changes, to copy them for every update costs more than to fold them in once. */
const MAX_PATCH_SIZE = 500;

/** An immutable map whose update copies only the recent changes, so that its cost does not grow with the map. */
export class PatchedMap<Value> {
  constructor(
    private readonly base: ReadonlyMap<string, Value> = new Map(),
    private readonly patch: ReadonlyMap<string, Value | undefined> = new Map(),
  ) {}

  get(key: string): Value | undefined {
    return this.patch.has(key) ? this.patch.get(key) : this.base.get(key);
  }

  /** An undefined value removes its key. */
  with(changes: Iterable<readonly [string, Value | undefined]>): PatchedMap<Value> {
    const patch = new Map(this.patch);
    for (const [key, value] of changes) patch.set(key, value);
    const patched = new PatchedMap(this.base, patch);
    return patch.size > MAX_PATCH_SIZE ? new PatchedMap(new Map(patched)) : patched;
  }

  *[Symbol.iterator](): Iterator<[string, Value]> {
    for (const entry of this.base) if (!this.patch.has(entry[0])) yield entry;
    for (const [key, value] of this.patch) if (value !== undefined) yield [key, value];
  }
}
