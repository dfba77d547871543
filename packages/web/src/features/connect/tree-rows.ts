// This file lays a message out as the rows of a tree. However large the message is, only the expanded rows are drawn.
import { isContainer, type Json, type JsonLocation, memberOf, membersOf } from './json-locations.ts';

export type TreeRow = { id: string; location: JsonLocation } & (
  | { kind: 'member'; value: Json; open: boolean }
  /** This row stands for the members of its container that are not drawn. */
  | { kind: 'more'; left: number; shown: number }
);

/** This maps a container's row id to the number of members that it shows. A container that is absent is collapsed. */
type ExpandedRows = ReadonlyMap<string, number>;

export const MEMBERS_PER_STEP = 40;
const FIRST_ITEMS = 6;
const SMALL_ITEM = 4;
const FIRST_ROWS = 120;
const FIRST_DEPTH = 8;

export const idOf = (location: JsonLocation): string => JSON.stringify(location);

/** Small items, such as those of a name and value list, all start expanded. */
const isSmall = (item: Json | undefined): boolean =>
  membersOf(item).length <= SMALL_ITEM && !membersOf(item).some((key) => isContainer(memberOf(item, key)));

/**
 * Expands level by level while there is room. Only the first of a list's large items opens, since the rest are
 * alike.
 */
export function expandInitially(root: Json): ExpandedRows {
  const expanded = new Map<string, number>();
  const waiting: [JsonLocation, Json | undefined][] = [[[], root]];
  let rows = 0;
  for (const [location, value] of waiting) {
    const members = membersOf(value).slice(0, Array.isArray(value) ? FIRST_ITEMS : MEMBERS_PER_STEP);
    if (!isContainer(value) || location.length > FIRST_DEPTH || rows + members.length > FIRST_ROWS) continue;
    rows += members.length;
    expanded.set(idOf(location), members.length);
    for (const member of members)
      if (typeof member === 'string' || member === 0 || isSmall(memberOf(value, member)))
        waiting.push([[...location, member], memberOf(value, member)]);
  }
  return expanded;
}

export function listRows(container: Json, expanded: ExpandedRows, above: JsonLocation = []): TreeRow[] {
  const shown = expanded.get(idOf(above)) ?? 0;
  const members = membersOf(container);
  const rows = members.slice(0, shown).flatMap((member): TreeRow[] => {
    const [location, value] = [[...above, member], memberOf(container, member) ?? null];
    const [id, open] = [idOf(location), expanded.has(idOf(location))];
    return [
      { kind: 'member', id, location, value, open },
      ...(open ? listRows(value, expanded, location) : []),
    ];
  });
  const left = members.length - shown;
  return left > 0 ? [...rows, { kind: 'more', id: `${idOf(above)}+`, location: above, left, shown }] : rows;
}
