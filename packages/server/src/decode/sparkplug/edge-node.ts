import type { LastFields } from '../mappings/axes.ts';
import { flatten, MAX_NAME_LENGTH, unitOf, type Metric } from './payload.ts';

const SEQUENCE_LENGTH = 256;
const FIRST_WAIT_MS = 2000;
/** Each wait is twice the last. A node that stays away says so by a birth when it returns. */
const MAX_ASKS = 6;

/** What a birth says of a metric, and later data may leave out. */
export interface Declared {
  name: string;
  datatype: number | undefined;
  unit: string | undefined;
}

/** The metrics of a node or of one of its devices, by name and by alias. */
type Catalogue = Map<string, Declared>;

const keysOf = ({ name, alias }: Metric): string[] =>
  [name && `=${name.slice(0, MAX_NAME_LENGTH)}`, alias && `#${alias}`].filter((key): key is string =>
    Boolean(key),
  );

/** One edge node's session, as far as Thrum has followed it. Its own metrics are those of the device ''. */
export class EdgeNode {
  static #count = 0;
  /** This tells the node apart from those of the same name under other mappings. */
  readonly id = ++EdgeNode.#count;
  /** Its birth was heard, so its death will be. */
  isAlive = false;
  #bdSeq: string | undefined;
  #seq: number | undefined;
  readonly #devices = new Map<string, Catalogue>();
  readonly #lastFields = new Map<string, LastFields>();
  #asksLeft = 0;
  #askedAt = -Infinity;

  /** `name` is group/edge. `onGrowth` counts what it remembers. */
  constructor(
    readonly name: string,
    private readonly onGrowth: (entries: number) => void,
  ) {}

  beBorn(bdSeq: string | undefined, seq: string | undefined): void {
    this.reset();
    [this.isAlive, this.#bdSeq] = [true, bdSeq];
    this.#seq = seq === undefined ? undefined : Number(seq);
  }

  /** A broker may publish an old connection's will after the new connection's birth. */
  isOwnDeath(bdSeq: string | undefined): boolean {
    return !this.isAlive || bdSeq === undefined || this.#bdSeq === undefined || bdSeq === this.#bdSeq;
  }

  reset(): void {
    for (const device of this.#devices.keys()) this.forgetDevice(device);
    [this.isAlive, this.#seq, this.#asksLeft] = [false, undefined, 0];
  }

  forgetDevice(device: string): void {
    const known = this.#devices.get(device);
    if (known) this.onGrowth(-known.size - 1);
    this.#devices.delete(device);
    this.#lastFields.delete(device);
  }

  knows(device: string): boolean {
    return this.#devices.has(device);
  }

  /** Says whether messages have been missed. The same number again is a repeat. */
  skips(seq: string | undefined): boolean {
    const last = this.#seq;
    if (seq === undefined) return false;
    this.#seq = Number(seq) % SEQUENCE_LENGTH;
    return last !== undefined && this.#seq !== last && this.#seq !== (last + 1) % SEQUENCE_LENGTH;
  }

  declare(device: string, metrics: Metric[]): void {
    this.forgetDevice(device);
    const catalogue: Catalogue = new Map();
    for (const metric of flatten(metrics, ({ name }) => name)) {
      const { name, datatype } = metric;
      const declared = name && { name: name.slice(0, MAX_NAME_LENGTH), datatype, unit: unitOf(metric) };
      if (declared) for (const key of keysOf(metric)) catalogue.set(key, declared);
    }
    this.#devices.set(device, catalogue);
    this.#lastFields.set(device, new Map());
    this.onGrowth(catalogue.size + 1);
  }

  declared(device: string, metric: Metric): Declared | undefined {
    return this.#devices.get(device)?.get(keysOf(metric)[0] ?? '');
  }

  /** What a born device's metrics last said. */
  lastFields(device: string): LastFields | undefined {
    return this.#lastFields.get(device);
  }

  needRebirth(): void {
    this.#asksLeft ||= MAX_ASKS;
  }

  /** Says whether to ask for a birth now. */
  takeRebirthRequest(now: number): boolean {
    if (this.#asksLeft === 0 || now - this.#askedAt < FIRST_WAIT_MS * 2 ** (MAX_ASKS - this.#asksLeft))
      return false;
    this.#asksLeft--;
    this.#askedAt = now;
    return true;
  }
}
