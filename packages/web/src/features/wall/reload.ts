// A reload with no server would end on the browser's error page, so each one follows a sign of the wall's own.
import { fetchText } from './fetch-text.ts';

const CHECK_MS = 60_000;

/** The files' names hold the hashes of their contents. */
const buildIn = (html: string): string => [...new Set(html.match(/\/assets\/[\w.-]+/g))].sort().join(' ');

const ownBuild = buildIn(document.head.innerHTML);

async function servedBuild(): Promise<string | null> {
  const html = await fetchText(location.pathname);
  return html?.includes('/wall-boot.js') ? buildIn(html) : null;
}

export async function reloadIfServed(): Promise<void> {
  if ((await servedBuild()) !== null) location.reload();
}

export async function reloadIfUpgraded(): Promise<void> {
  if (((await servedBuild()) ?? ownBuild) !== ownBuild) location.reload();
}

/** A wall checks whenever it reconnects. This is for one that is pairing, or that a new server no longer understands. */
export function watchForUpgrade(): void {
  setInterval(() => void reloadIfUpgraded(), CHECK_MS);
}
