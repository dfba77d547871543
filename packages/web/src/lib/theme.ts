import { create } from 'zustand';
import { browserStore } from './storage.ts';

export const THEMES = ['light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** public/theme.js has put the stored theme on the page before this runs. */
export const useTheme = create<Theme>(() =>
  document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light',
);

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  browserStore.write('currentTheme', theme);
  useTheme.setState(theme, true);
}
