// A location is the list of keys and indexes that leads to one value of a message. A path can match many locations.
import type { PathStep } from '@thrum/protocol';

export type Scalar = null | boolean | number | string;
export type Container = Json[] | { [key: string]: Json };
export type Json = Scalar | Container;

export type Member = string | number;
export type Trail = readonly Member[];

export function isContainer(value: Json | undefined): value is Container {
  return typeof value === 'object' && value !== null;
}

export function membersOf(value: Json | undefined): Member[] {
  if (Array.isArray(value)) return [...value.keys()];
  return isContainer(value) ? Object.keys(value) : [];
}

/** Only own members count, because a gateway may name a field `constructor`. */
export function memberOf(value: Json | undefined, member: Member): Json | undefined {
  if (Array.isArray(value)) return typeof member === 'number' ? value[member] : undefined;
  return isContainer(value) && Object.hasOwn(value, member) ? value[member] : undefined;
}

export function valueAt(root: Json, trail: Trail): Json | undefined {
  return trail.reduce<Json | undefined>(memberOf, root);
}

function takes(step: PathStep, container: Json | undefined, member: Member): boolean {
  switch (step.kind) {
    case 'each':
      return true;
    case 'key':
      return step.key === member;
    case 'index':
      return Array.isArray(container) && member === step.index + (step.index < 0 ? container.length : 0);
    case 'where': {
      const label = memberOf(memberOf(container, member), step.key);
      return !isContainer(label) && String(label) === step.equals;
    }
  }
}

export function leadsTo(steps: readonly PathStep[], root: Json, trail: Trail): boolean {
  return (
    steps.length === trail.length &&
    steps.every((step, depth) => takes(step, valueAt(root, trail.slice(0, depth)), trail[depth] ?? ''))
  );
}

export function firstTrail([step, ...rest]: readonly PathStep[], value: Json | undefined): Trail | null {
  if (!step) return [];
  for (const member of membersOf(value)) {
    const below = takes(step, value, member) && firstTrail(rest, memberOf(value, member));
    if (below) return [member, ...below];
  }
  return null;
}
