// This file turns a click on one value of one message into a path that finds that value in every row of any message.
import type { PathStep } from '@thrum/protocol';
import { isPlainValue, type Label, labelOf, measureNamed, type Role } from './field-names.ts';
import {
  firstTrail,
  isContainer,
  type Json,
  type Member,
  memberOf,
  membersOf,
  type Trail,
  valueAt,
} from './json-places.ts';

/** A path selects every item of a list, the item at one index, or the items that have one label. */
export type Reach = 'each' | 'index' | 'where';

export interface Click {
  trail: Trail;
  /** The click was on a member's name, not on its value. */
  name: boolean;
  /** The user can override the guessed selector of each list. The key is the list's depth. */
  reaches?: Partial<Record<number, Reach>>;
  /** The path also covers the same value on the other axes. */
  axes?: boolean;
}

/** An anchor is a click on the sensor, the gateway or the time. Anchors show which containers hold rows. */
export interface Anchor extends Click {
  role: Role;
}

export interface Route {
  trail: Trail;
  steps: PathStep[];
}

const EACH: PathStep = { kind: 'each' };
const AXES = 'xyz';

const exactly = (member: Member): PathStep =>
  typeof member === 'number' ? { kind: 'index', index: member } : { kind: 'key', key: member };
const isBinding = (step: PathStep | undefined): boolean => step?.kind === 'each' || step?.kind === 'where';
const upTo = (root: Json, trail: Trail, depth: number): Json | undefined =>
  valueAt(root, trail.slice(0, depth));

/** Checks whether `other` passes through the container that these steps reach, in the same row or another. */
const comesAlong = (steps: PathStep[], trail: Trail, other: Trail): boolean =>
  other.length > steps.length &&
  steps.every((step, depth) => isBinding(step) || other[depth] === trail[depth]);

/** Checks whether two locations pass through members of the same kind at this depth. A sensor and a header are not. */
function arePeers(root: Json, one: Trail, other: Trail, depth: number): boolean {
  const [left, right] = [upTo(root, one, depth + 1), upTo(root, other, depth + 1)];
  return one[depth] === other[depth] || membersOf(left).some((key) => memberOf(right, key) !== undefined);
}

/** An object's members are rows if the anchor is their name, or if several members have the anchor's shape. */
function holdsRows(root: Json, { trail, name, role }: Anchor, depth: number): boolean {
  if (depth === trail.length - 1) return name;
  const container = upTo(root, trail, depth);
  const shapeOf = (key: Member): string => membersOf(memberOf(container, key)).join();
  const shape = shapeOf(trail[depth] ?? '');
  const isId = role === 'sensor' && typeof trail.at(-1) === 'string';
  return isId && membersOf(container).some((key) => key !== trail[depth] && shapeOf(key) === shape);
}

/** Two lists are parallel if they have the same length, such as a list of ids and a list of temperatures. */
function areParallel(root: Json, one: Trail, other: Trail): boolean {
  const [left, right] = [upTo(root, one, -1), upTo(root, other, -1)];
  const isSameList =
    one.findLast((key) => typeof key === 'string') === other.findLast((key) => typeof key === 'string');
  return Array.isArray(left) && Array.isArray(right) && !isSameList && left.length === right.length;
}

export function labelAt(root: Json, trail: Trail, depth: number, anchors: Anchor[]): Label | undefined {
  const isAnchor = (key: string): boolean =>
    anchors.some((anchor) => anchor.trail.length === depth + 2 && anchor.trail[depth + 1] === key);
  return labelOf(upTo(root, trail, depth + 1), (key) => key === trail[depth + 1] || isAnchor(key));
}

function likelyReach(root: Json, trail: Trail, depth: number, anchors: Anchor[]): Reach {
  if (depth < trail.length - 1) return depth === trail.length - 2 && isPlainValue(trail) ? 'where' : 'each';
  if (anchors.some((anchor) => areParallel(root, trail, anchor.trail))) return 'each';
  // Three bare numbers could be a temperature, an RMS and a peak, so they are axes only if the list is named as
  // vibration.
  const measure = trail.map((member) => measureNamed(String(member))).findLast(Boolean);
  const isAxes = membersOf(upTo(root, trail, depth)).length === AXES.length;
  return isAxes && (measure === 'rms' || measure === 'peak') ? 'each' : 'index';
}

export function valueSteps(root: Json, { trail, reaches }: Click, anchors: Anchor[]): PathStep[] {
  const steps: PathStep[] = [];
  for (const [depth, member] of trail.entries()) {
    if (typeof member === 'string') {
      const isRow = anchors.some(
        (anchor) =>
          comesAlong(steps, trail, anchor.trail) &&
          holdsRows(root, anchor, depth) &&
          (arePeers(root, trail, anchor.trail, depth) || !isContainer(upTo(root, anchor.trail, depth + 1))),
      );
      steps.push(isRow ? EACH : exactly(member));
    } else {
      const reach = reaches?.[depth] ?? likelyReach(root, trail, depth, anchors);
      const label = reach === 'where' && labelAt(root, trail, depth, anchors);
      steps.push(label ? { kind: 'where', ...label } : reach === 'index' ? exactly(member) : EACH);
    }
  }
  return steps;
}

/** A [*] in an anchor's path takes its row from a value's path, so it is used only where a value's path has one too. */
export function anchorSteps(root: Json, { trail, name }: Anchor, values: Route[]): PathStep[] {
  const steps: PathStep[] = [];
  for (const [depth, member] of trail.entries()) {
    const isItem = typeof member === 'number';
    const label =
      isItem && depth === trail.length - 2 && isPlainValue(trail) && labelAt(root, trail, depth, []);
    const isBound = values.some(
      (value) =>
        (isBinding(value.steps[depth]) &&
          comesAlong(steps, trail, value.trail) &&
          (isItem || (name && depth === trail.length - 1) || arePeers(root, trail, value.trail, depth))) ||
        (depth === trail.length - 1 &&
          isBinding(value.steps.at(-1)) &&
          areParallel(root, trail, value.trail)),
    );
    steps.push(label ? { kind: 'where', ...label } : isBound ? EACH : exactly(member));
  }
  return steps;
}

function onOtherAxes(name: string): string[] {
  return [...name.matchAll(/[xyz]/gi)].flatMap(({ 0: letter, index }) =>
    Array.from(AXES.includes(letter) ? AXES : AXES.toUpperCase())
      .filter((axis) => axis !== letter)
      .map((axis) => name.slice(0, index) + axis + name.slice(index + 1)),
  );
}

/** Finds the paths in this message that differ from these steps by one x, y or z, as vel_y does from vel_x. */
export function otherAxes(root: Json, steps: PathStep[]): PathStep[][] {
  const variantsOf = (step: PathStep): PathStep[] => {
    if (step.kind === 'key') return onOtherAxes(step.key).map((key) => ({ ...step, key }));
    return step.kind === 'where' ? onOtherAxes(step.equals).map((equals) => ({ ...step, equals })) : [];
  };
  return steps
    .flatMap((step) => variantsOf(step).map((variant) => steps.map((own) => (own === step ? variant : own))))
    .filter((variant) => firstTrail(variant, root));
}
