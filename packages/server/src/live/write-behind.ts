// To write every reading to Redis is a large share of its cost. If no other node reads Redis, only the newest value of each
// series need ever reach it, and that can wait.
import { monotonicNow } from '../platform/index.ts';
import { LatestTable, type SavedReading } from './latest-table.ts';
import type { LiveValue } from './live-store.ts';

/** In each second, this many values are written without delay. Any more are held back. */
const MAX_DIRECT_VALUES = 1000;
const SENSORS_PER_WRITE = 1000;
/** A node counts as alone once it has seen no sign of another for this long. */
const ALONE_AFTER_MS = 3000;

/** Holds back a busy node's writes to Redis for as long as it is the only node. */
export class WriteBehind {
  readonly #table = new LatestTable();
  /** These sensors have values in the table that Redis lacks. The one that has waited longest comes first. */
  readonly #unwritten = new Set<number>();
  #directValues = 0;
  #otherNodeSeenAt = monotonicNow();

  /** Returns false if the values must be written now. */
  tryToHold(values: readonly LiveValue[]): boolean {
    if (monotonicNow() - this.#otherNodeSeenAt < ALONE_AFTER_MS) return false;
    this.#directValues += values.length;
    if (this.#unwritten.size === 0 && this.#directValues <= MAX_DIRECT_VALUES) return false;
    // Such a value is older than the one in Redis, so `read` could not make it win by its time.
    if (values.some(({ replaces }) => replaces)) return false;
    this.#table.save(values);
    let lastSensorId = NaN;
    for (const { sensorId } of values)
      if (sensorId !== lastSensorId) this.#unwritten.add((lastSensorId = sensorId));
    return true;
  }

  /** Returns the values of these sensors that Redis lacks. */
  read(sensorIds: readonly number[]): SavedReading[] {
    return this.#table.read(sensorIds.filter((id) => this.#unwritten.has(id)));
  }

  /** Call this once a second, and write what it returns. */
  takeSome(): SavedReading[] {
    this.#directValues = 0;
    const sensorIds = [];
    for (const id of this.#unwritten) if (sensorIds.push(id) === SENSORS_PER_WRITE) break;
    return this.take(sensorIds);
  }

  /** Returns the held values of these sensors, or of all, for the caller to write. */
  take(sensorIds: readonly number[] = [...this.#unwritten]): SavedReading[] {
    const taken = this.read(sensorIds);
    for (const id of sensorIds) if (this.#unwritten.delete(id)) this.#table.delete(id);
    return taken;
  }

  noteOtherNode(): void {
    this.#otherNodeSeenAt = monotonicNow();
  }
}
