import { parsePath, type JsonPath, type PathStep } from '@thrum/protocol';
import { MAX_VALUES, TooManyValues } from '../limits.ts';
import { getField, isObject } from '../payload-text.ts';
import type { WildcardKeys } from './preset.ts';

const STEPS_PER_VALUE = 10;
const MAX_CACHED_PATHS = 10_000;

interface Match {
  raw: unknown;
  wildcardKeys: WildcardKeys;
}

const pathCache = new Map<string, JsonPath | null>();

export function parseStoredPath(text: string): JsonPath {
  if (pathCache.size >= MAX_CACHED_PATHS) pathCache.clear();
  if (!pathCache.has(text)) pathCache.set(text, parsePath(text));
  const path = pathCache.get(text);
  if (!path) throw new Error(`A stored mapping has the unreadable path ${text}`);
  return path;
}

export const isWildcard = ({ kind }: PathStep): boolean => kind === 'each' || kind === 'where';

/** Follows JSON paths through one payload. It throws once they have taken more steps than any real message needs. */
export class JsonFinder {
  #stepsLeft = MAX_VALUES * STEPS_PER_VALUE;

  constructor(private readonly root: unknown) {}

  /** Returns everything that the path matches. With `fixedKeys`, its wildcards match only those keys. */
  find(text: string, fixedKeys?: WildcardKeys): Match[] {
    const { steps, name } = parseStoredPath(text);
    const matches: Match[] = [];
    const follow = (json: unknown, key: string | number, depth: number, wildcardKeys: WildcardKeys): void => {
      const step = steps[depth];
      if (json === undefined) return;
      if (!step) {
        matches.push({ raw: name ? key : json, wildcardKeys });
        return;
      }
      const keys =
        isWildcard(step) && fixedKeys
          ? fixedKeys.slice(wildcardKeys.length, wildcardKeys.length + 1)
          : this.#keysFor(step, json);
      for (const next of keys) {
        const child = this.#child(json, next);
        if (step.kind === 'where' && !this.#matchesWhere(child, step)) continue;
        follow(child, next, depth + 1, isWildcard(step) ? [...wildcardKeys, next] : wildcardKeys);
      }
    };
    follow(this.root, '', 0, []);
    return matches;
  }

  #keysFor(step: PathStep, json: unknown): Iterable<string | number> {
    if (step.kind === 'key') return [step.key];
    if (step.kind === 'index') return [step.index];
    return Array.isArray(json) ? json.keys() : isObject(json) ? Object.keys(json) : [];
  }

  #child(json: unknown, key: string | number): unknown {
    const isMissed = typeof key === 'string' && isObject(json) && !Object.hasOwn(json, key);
    // A key that is not found exactly is looked for in other letter cases, which costs a step for each key.
    this.#stepsLeft -= 1 + (isMissed ? Object.keys(json).length : 0);
    if (this.#stepsLeft < 0) throw new TooManyValues();
    if (typeof key === 'string') return getField(json, key);
    return Array.isArray(json) ? json.at(key) : undefined;
  }

  #matchesWhere(json: unknown, { key, equals }: { key: string; equals: string }): boolean {
    const found = this.#child(json, key);
    return (
      (typeof found === 'string' || typeof found === 'number') &&
      String(found).toLowerCase() === equals.toLowerCase()
    );
  }
}
