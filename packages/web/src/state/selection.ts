import { create } from 'zustand';
import { tabStore } from '../lib/storage.ts';
import { useSession } from './session.ts';

/** Each level's name is also its key in session storage. */
const LEVELS = ['company', 'area', 'device', 'actuator', 'sensor', 'parameter'] as const;

type Selection = Record<(typeof LEVELS)[number], string | null>;

function selectionOf(valueAt: (level: keyof Selection, depth: number) => string | null): Selection {
  return Object.fromEntries(LEVELS.map((level, depth) => [level, valueAt(level, depth)])) as Selection;
}

/** The selection holds what this tab last viewed on each level. */
export const useSelection = create(() => selectionOf((level) => tabStore.read(level)));

function store(selection: Selection): void {
  for (const level of LEVELS) tabStore.write(level, selection[level]);
  useSelection.setState(selection);
}

/** `trail` runs from the company down. Going up keeps what was chosen below; going elsewhere clears it. */
export function setSelection(trail: readonly (string | null)[]): void {
  const before = useSelection.getState();
  const isAbove = LEVELS.slice(0, trail.length).every((level, depth) => before[level] === trail[depth]);
  if (!isAbove) store(selectionOf((_, depth) => trail[depth] ?? null));
}

useSession.subscribe(({ session }) => {
  if (!session) store(selectionOf(() => null));
});
