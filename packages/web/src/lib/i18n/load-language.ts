import i18next, { type ResourceKey } from 'i18next';
import { addCatalogue, chosenLanguage, storeLanguage } from './language.ts';

/** vite.config.ts bundles these into one file for each language. */
const CATALOGUES = import.meta.glob<ResourceKey>(
  ['../../../../../locales/*/*.json', '!**/server-*.json', '!**/validation.json', '!**/wall.json'],
  { import: 'default' },
);

/** Fetches all of the app's texts in one language, so that no page has to wait for its own. */
export async function loadLanguage(code: string): Promise<void> {
  const files = Object.entries(CATALOGUES).filter(([path]) => path.includes(`/${code}/`));
  await Promise.all(files.map(async ([path, load]) => addCatalogue(path, await load())));
}

/**
 * A browser does not retry a failed import, and an upgrade removes the old files. A reload mends both, but only
 * while the server answers: otherwise the browser's error page would replace the app.
 */
async function reloadIfServed(): Promise<void> {
  // oxlint-disable-next-line no-restricted-globals -- this fetches the page, not the API
  const response = await fetch('/', { cache: 'no-store' }).catch(() => null);
  if (response?.ok) location.reload();
}

/** The screen keeps its present language until the new one has arrived. */
export function setLanguage(code: string): void {
  storeLanguage(code);
  void loadLanguage(code).then(async () => {
    if (chosenLanguage() === code) await i18next.changeLanguage(code);
  }, reloadIfServed);
}
