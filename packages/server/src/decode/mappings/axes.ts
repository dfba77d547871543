import { toParameter } from '@thrum/domain';
import { MAX_VALUES, TooManyValues } from '../limits.ts';
import type { Field } from './preset.ts';

/** This holds the last field of each axis, first by "sensor/parameter" and then by the field's name. */
export type LastFields = Map<string, Map<string, Field>>;

/** No real sensor has more axes, and a change of one makes all of them be decoded again. */
const MAX_AXES = 12;

interface AxisGroup {
  sensor: string;
  time: unknown;
  changedNames: Set<string>;
  fields: Field[];
}

const newer = (one: unknown, other: unknown): unknown =>
  typeof one === 'number' && typeof other === 'number' ? Math.max(one, other) : (other ?? one);

/**
 * If each value comes with its own time, or only when it changes, the worst axis may not be the newest one.
 * This class groups the axes that changed with the last values of the others, at the newest of their times.
 */
export class AxisMerger {
  readonly groups: AxisGroup[] = [];
  readonly #openGroups = new Map<string, AxisGroup>();
  #valueCount = 0;

  constructor(private readonly lastFields: LastFields = new Map()) {}

  add(sensor: string, time: unknown, field: Field): void {
    const key = `${sensor}/${toParameter(field.target?.data_index ?? field.name)}`;
    const axes = this.lastFields.get(key) ?? new Map<string, Field>();
    if (axes.size < MAX_AXES || axes.has(field.name)) this.lastFields.set(key, axes.set(field.name, field));
    if ((this.#valueCount += axes.size) > MAX_VALUES) throw new TooManyValues();

    let group = this.#openGroups.get(key);
    // A second value of the same field is a new reading.
    if (!group || group.changedNames.has(field.name)) {
      this.#openGroups.set(key, (group = { sensor, time, changedNames: new Set(), fields: [] }));
      this.groups.push(group);
    }
    group.changedNames.add(field.name);
    group.time = newer(group.time, time);
    group.fields = axes.has(field.name) ? [...axes.values()] : [...group.fields, field];
  }
}
