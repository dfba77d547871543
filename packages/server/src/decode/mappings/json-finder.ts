import { parsePath, type JsonPath, type PathStep } from '@thrum/protocol';
import { MAX_VALUES } from '../limits.ts';
import { isObject, member } from '../payload-text.ts';
import type { Bindings } from './preset.ts';

const STEPS_PER_VALUE = 10;
const REMEMBERED_PATHS = 10_000;

export class TooManyValues extends Error {}

export interface Match {
  raw: unknown;
  bindings: Bindings;
}

const parsed = new Map<string, JsonPath | null>();

export function pathOf(text: string): JsonPath {
  if (parsed.size >= REMEMBERED_PATHS) parsed.clear();
  if (!parsed.has(text)) parsed.set(text, parsePath(text));
  const path = parsed.get(text);
  if (!path) throw new Error(`A stored mapping has the unreadable path ${text}`);
  return path;
}

export const isWildcard = ({ kind }: PathStep): boolean => kind === 'each' || kind === 'where';

/** Follows paths through one payload, and gives up once they have cost more than any real message would. */
export class JsonFinder {
  #stepsLeft = MAX_VALUES * STEPS_PER_VALUE;

  constructor(private readonly root: unknown) {}

  /** Everything that the path finds. With `given`, its wildcards stand for those and no others. */
  find(text: string, given?: Bindings): Match[] {
    const { steps, name } = pathOf(text);
    const matches: Match[] = [];
    const follow = (json: unknown, key: string | number, at: number, bindings: Bindings): void => {
      const step = steps[at];
      if (json === undefined) return;
      if (!step) {
        matches.push({ raw: name ? key : json, bindings });
        return;
      }
      const keys =
        isWildcard(step) && given
          ? given.slice(bindings.length, bindings.length + 1)
          : this.#keysFor(step, json);
      for (const next of keys) {
        const child = this.#child(json, next);
        if (step.kind === 'where' && !this.#isChosen(child, step)) continue;
        follow(child, next, at + 1, isWildcard(step) ? [...bindings, next] : bindings);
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
    // Looking for another letter case goes through every name.
    this.#stepsLeft -= 1 + (isMissed ? Object.keys(json).length : 0);
    if (this.#stepsLeft < 0) throw new TooManyValues();
    if (typeof key === 'string') return member(json, key);
    return Array.isArray(json) ? json.at(key) : undefined;
  }

  #isChosen(json: unknown, { key, equals }: { key: string; equals: string }): boolean {
    const found = this.#child(json, key);
    return (
      (typeof found === 'string' || typeof found === 'number') &&
      String(found).toLowerCase() === equals.toLowerCase()
    );
  }
}
