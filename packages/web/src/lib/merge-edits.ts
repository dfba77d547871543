// This is a three-way merge of a form's values with what someone else has saved since the form was opened.

export type Values = Record<string, unknown>;

export interface Conflict {
  /** The path is the field and the keys that lead into it. The key of a list item is its name. */
  path: string[];
  mine: unknown;
  theirs: unknown;
}

export interface Versions<Value = unknown> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export interface MergeRules {
  /** Returns the value to keep where both sides changed one value in different ways. */
  resolve: (conflict: Conflict) => unknown;
  /** Returns true if an object's properties must not be merged one by one. */
  isIndivisible?: ((path: string[], versions: Versions) => boolean) | undefined;
}

/** One of these properties identifies an item in a list. */
const ITEM_KEYS = ['name', 'path'];

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

const isEmpty = (value: unknown): boolean => (value ?? '') === '';
const keysOf = (...all: Values[]): string[] => [...new Set(all.flatMap((one) => Object.keys(one)))];
const ownValue = (values: Values, key: string): unknown =>
  Object.hasOwn(values, key) ? values[key] : undefined;

function isSameAsText(text: string, value: unknown): boolean {
  if (typeof value === 'number') return Number(text) === value;
  if (Array.isArray(value)) return isSame(text.split(','), value);
  return typeof value === 'string' && text.trim() === value.trim();
}

/** A form holds text, so "1.50" is the same as 1.5, "a, b" as the list of a and b, and an empty field as null. */
export function isSame(one: unknown, other: unknown): boolean {
  if (isEmpty(one) || isEmpty(other))
    return [one, other].every((value) => isEmpty(value) || (Array.isArray(value) && value.length === 0));
  if (typeof one === 'string') return isSameAsText(one, other);
  if (typeof other === 'string') return isSameAsText(other, one);
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  if (isValues(one) && isValues(other))
    return keysOf(one, other).every((key) => isSame(ownValue(one, key), ownValue(other, key)));
  return one === other;
}

/** Indexes a list's items by one property. The result is null unless that property is unique. */
function itemsBy(key: string, list: unknown): Map<string, unknown> | null {
  if (!Array.isArray(list)) return null;
  const items = new Map<string, unknown>();
  for (const item of list) if (isValues(item) && typeof item[key] === 'string') items.set(item[key], item);
  return items.size === list.length ? items : null;
}

function mergeEntries(
  { base, mine, theirs }: Versions<Map<string, unknown>>,
  path: string[],
  rules: MergeRules,
): [string, unknown][] {
  return [...new Set([...mine.keys(), ...theirs.keys()])].flatMap((key) => {
    const versions = { base: base.get(key), mine: mine.get(key), theirs: theirs.get(key) };
    const merged = mergeEdits(versions, [...path, key], rules);
    return merged === undefined ? [] : [[key, merged]];
  });
}

/** Keeps the changes of both sides, down to an object's properties and a list's named items. */
export function mergeEdits({ base, mine, theirs }: Versions, path: string[], rules: MergeRules): unknown {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  if (rules.isIndivisible?.(path, { base, mine, theirs })) return rules.resolve({ path, mine, theirs });

  const origin = base ?? {};
  if (isValues(origin) && isValues(mine) && isValues(theirs)) {
    const toMap = (values: Values): Map<string, unknown> => new Map(Object.entries(values));
    const parts = { base: toMap(origin), mine: toMap(mine), theirs: toMap(theirs) };
    return Object.fromEntries(mergeEntries(parts, path, rules));
  }
  for (const key of ITEM_KEYS) {
    const [before, own, other] = [base, mine, theirs].map((list) => itemsBy(key, list));
    if (before && own && other)
      return mergeEntries({ base: before, mine: own, theirs: other }, path, rules).map(([, item]) => item);
  }
  return rules.resolve({ path, mine, theirs });
}
