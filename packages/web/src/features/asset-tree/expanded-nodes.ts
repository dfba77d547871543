import { create } from 'zustand';
import { browserStore } from '../../lib/storage.ts';

const STORAGE_KEY = 'expandedNodes';

function readChoices(): Record<string, unknown> {
  const stored = browserStore.readJson(STORAGE_KEY);
  return typeof stored === 'object' ? { ...stored } : {};
}

/** The state is stored by path, because one gateway can be open under one area and closed under another. */
const useChoices = create(readChoices);

export function useExpanded(path: string, byDefault: boolean): [expanded: boolean, toggle: () => void] {
  const expanded = useChoices((choices) => (choices[path] ?? byDefault) === true);
  function toggle(): void {
    useChoices.setState({ [path]: !expanded });
    browserStore.write(STORAGE_KEY, JSON.stringify(useChoices.getState()));
  }
  return [expanded, toggle];
}
