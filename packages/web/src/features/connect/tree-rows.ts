// This file lays a message out as the rows of a tree. However large the message is, only the expanded rows are drawn.
import { isContainer, type Json, memberOf, membersOf, type Trail } from './json-places.ts';

export type TreeRow = { id: string; trail: Trail } & (
  | { kind: 'member'; value: Json; open: boolean }
  /** This row stands for the members of its container that are not drawn. */
  | { kind: 'more'; left: number; shown: number }
);

/** This maps a container's row id to the number of members that it shows. A container that is absent is collapsed. */
export type Unfolded = ReadonlyMap<string, number>;

export const MEMBERS_PER_STEP = 40;
const FIRST_ITEMS = 6;
const SMALL_ITEM = 4;
const FIRST_ROWS = 120;
const FIRST_DEPTH = 8;

export const idOf = (trail: Trail): string => JSON.stringify(trail);

/** Small items, such as those of a name and value list, all start expanded. */
const isSmall = (item: Json | undefined): boolean =>
  membersOf(item).length <= SMALL_ITEM && !membersOf(item).some((key) => isContainer(memberOf(item, key)));

/**
 * Expands level by level while there is room. Only the first of a list's large items opens, since the rest are
 * alike.
 */
export function firstUnfolded(root: Json): Unfolded {
  const unfolded = new Map<string, number>();
  const waiting: [Trail, Json | undefined][] = [[[], root]];
  let rows = 0;
  for (const [trail, value] of waiting) {
    const members = membersOf(value).slice(0, Array.isArray(value) ? FIRST_ITEMS : MEMBERS_PER_STEP);
    if (!isContainer(value) || trail.length > FIRST_DEPTH || rows + members.length > FIRST_ROWS) continue;
    rows += members.length;
    unfolded.set(idOf(trail), members.length);
    for (const member of members)
      if (typeof member === 'string' || member === 0 || isSmall(memberOf(value, member)))
        waiting.push([[...trail, member], memberOf(value, member)]);
  }
  return unfolded;
}

export function rowsOf(container: Json, unfolded: Unfolded, above: Trail = []): TreeRow[] {
  const shown = unfolded.get(idOf(above)) ?? 0;
  const members = membersOf(container);
  const rows = members.slice(0, shown).flatMap((member): TreeRow[] => {
    const [trail, value] = [[...above, member], memberOf(container, member) ?? null];
    const [id, open] = [idOf(trail), unfolded.has(idOf(trail))];
    return [{ kind: 'member', id, trail, value, open }, ...(open ? rowsOf(value, unfolded, trail) : [])];
  });
  const left = members.length - shown;
  return left > 0 ? [...rows, { kind: 'more', id: `${idOf(above)}+`, trail: above, left, shown }] : rows;
}
