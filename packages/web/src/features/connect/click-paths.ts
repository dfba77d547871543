// From a click on one place in one message to a path that finds its like in every row of every message.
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

/** Which items of a list are meant: all, the one in this position, or those with this one's label. */
export type Reach = 'each' | 'index' | 'where';

export interface Click {
  trail: Trail;
  /** On a member's name instead of its value. */
  name: boolean;
  /** By depth, where the user has overruled what the list looks like. */
  reaches?: Partial<Record<number, Reach>>;
  /** The same value on the other axes is meant too. */
  axes?: boolean;
}

/** A click on what names the sensor, the gateway or the time. It tells which containers hold rows. */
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

/** Whether the other trail comes to the container that these steps do, perhaps in another row. */
const comesAlong = (steps: PathStep[], trail: Trail, other: Trail): boolean =>
  other.length > steps.length &&
  steps.every((step, depth) => isBinding(step) || other[depth] === trail[depth]);

/** Whether two trails go through members of one kind at this depth, unlike a sensor and a header beside it. */
function arePeers(root: Json, one: Trail, other: Trail, depth: number): boolean {
  const [left, right] = [upTo(root, one, depth + 1), upTo(root, other, depth + 1)];
  return one[depth] === other[depth] || membersOf(left).some((key) => memberOf(right, key) !== undefined);
}

/** Whether the members of the object at this depth are rows: the anchor is their name, or each has one. */
function holdsRows(root: Json, { trail, name, role }: Anchor, depth: number): boolean {
  if (depth === trail.length - 1) return name;
  const container = upTo(root, trail, depth);
  const shapeOf = (key: Member): string => membersOf(memberOf(container, key)).join();
  const shape = shapeOf(trail[depth] ?? '');
  const isId = role === 'sensor' && typeof trail.at(-1) === 'string';
  return isId && membersOf(container).some((key) => key !== trail[depth] && shapeOf(key) === shape);
}

/** Two lists of one length, such as ids and temperatures, whose items belong together. */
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
  // Three bare numbers may as well be a temperature, an RMS and a peak, so the list's name has to say vibration.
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

/** A [*] in an anchor's path takes a value's binding, so it has one only where a value goes the same way. */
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

/** The paths in this message that differ from these steps by one x, y or z, as vel_y does from vel_x. */
export function otherAxes(root: Json, steps: PathStep[]): PathStep[][] {
  const variantsOf = (step: PathStep): PathStep[] => {
    if (step.kind === 'key') return onOtherAxes(step.key).map((key) => ({ ...step, key }));
    return step.kind === 'where' ? onOtherAxes(step.equals).map((equals) => ({ ...step, equals })) : [];
  };
  return steps
    .flatMap((step) => variantsOf(step).map((variant) => steps.map((own) => (own === step ? variant : own))))
    .filter((variant) => firstTrail(variant, root));
}
