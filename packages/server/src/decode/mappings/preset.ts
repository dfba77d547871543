import type { Translatable } from '@thrum/domain';
import type { MappingOptions, Target } from '@thrum/protocol';
import type { Report } from '../message.ts';
import type { Payload } from '../payload-text.ts';

/** The keys and places that the wildcards of a path have stood for, in order. */
export type Bindings = readonly (string | number)[];

/** Where a format found some values. Each part is as it was sent. */
export interface RowSource {
  sensor: unknown;
  gateway?: unknown;
  /** Undefined or null if there is none. */
  time?: unknown;
  /** For the wildcards in the paths of the mapping's own sensor and gateway. */
  bindings?: Bindings;
  /** Battery and signal alone do not make it a sensor. */
  needsMeasurement?: boolean;
}

/** A value as it was sent. */
export interface Field {
  /** The gateway's own name for it. */
  name: string;
  raw: unknown;
  unit?: string | undefined;
  /** What the format says that it is, if its name does not. */
  means?: Target;
  /** All that it and its parents are called, nearest first, where that is more than `name`. */
  names?: string[];
  axis?: string;
  /** The gateway says that it is not to be believed. */
  isBad?: boolean;
}

/** What a format reads from, and hands its findings to. */
export interface PresetMessage extends Payload {
  levels: string[];
  arrival: number;
  options: MappingOptions;
  take(origin: RowSource, fields: Iterable<Field>): void;
  status(gateway: unknown, status: Report['status']): void;
  refuse(problem: Translatable): void;
}

export interface PresetDecoder {
  read(message: PresetMessage): void;
  /** If the message looks like this format's, a filter for its kind of topic. */
  filterFor(levels: string[], payload: Payload): string | null;
}

/** The topic with a wildcard in each of these places, but never in the first. */
export function withWildcards(
  levels: string[],
  isVariable: (level: string, place: number) => boolean,
): string {
  return levels.map((level, place) => (place > 0 && isVariable(level, place) ? '+' : level)).join('/');
}

export function fieldsOf(values: Record<string, unknown>): Field[] {
  return Object.keys(values).map((name) => ({ name, raw: values[name] }));
}

export const listOf = (json: unknown): unknown[] => (Array.isArray(json) ? (json as unknown[]) : [json]);

export const textIn = (json: unknown): string | undefined => (typeof json === 'string' ? json : undefined);
