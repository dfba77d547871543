import { toParameter } from '@thrum/domain';
import { MAX_VALUES } from '../limits.ts';
import { TooManyValues } from './json-finder.ts';
import type { Field } from './preset.ts';

/** The last that each field said, by its sensor and data index. */
export type LastFields = Map<string, Map<string, Field>>;

/** No sensor has more, and each is judged again at every change of another. */
const MAX_AXES = 12;

interface Change {
  sensor: string;
  time: unknown;
  names: Set<string>;
  fields: Field[];
}

const newer = (one: unknown, other: unknown): unknown =>
  typeof one === 'number' && typeof other === 'number' ? Math.max(one, other) : (other ?? one);

/**
 * Where each value comes with its own time, or only when it changes, the worst axis need not be the newest.
 * This puts every axis beside the ones that changed, at the newest of their times.
 */
export class AxisMerger {
  readonly changes: Change[] = [];
  readonly #open = new Map<string, Change>();
  #values = 0;

  constructor(private readonly last: LastFields = new Map()) {}

  add(sensor: string, time: unknown, field: Field): void {
    const key = `${sensor}/${toParameter(field.means?.data_index ?? field.name)}`;
    const known = this.last.get(key) ?? new Map<string, Field>();
    if (known.size < MAX_AXES || known.has(field.name)) this.last.set(key, known.set(field.name, field));
    if ((this.#values += known.size) > MAX_VALUES) throw new TooManyValues();

    let change = this.#open.get(key);
    // The same field again is a new reading.
    if (!change || change.names.has(field.name)) {
      this.#open.set(key, (change = { sensor, time, names: new Set(), fields: [] }));
      this.changes.push(change);
    }
    change.names.add(field.name);
    change.time = newer(change.time, time);
    change.fields = known.has(field.name) ? [...known.values()] : [...change.fields, field];
  }
}
