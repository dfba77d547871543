// A reload with no server would end on the browser's error page, so the wall reloads only after it has fetched its own
// page.
import { timeoutSignal } from '../../lib/async.ts';

const CHECK_MS = 60_000;
/** A hanging request would use up one of the few connections that a browser opens. */
const TIMEOUT_MS = 5000;

/** The assets' names contain hashes of their contents, so together they identify a build. */
const identifyBuild = (html: string): string =>
  [...new Set(html.match(/\/assets\/[\w.-]+/g))].sort().join(' ');

const ownBuild = identifyBuild(document.head.innerHTML);

async function servedBuild(): Promise<string | null> {
  // oxlint-disable-next-line no-restricted-globals -- this fetches the page, not the API
  const html = await fetch(location.pathname, { cache: 'no-store', signal: timeoutSignal(TIMEOUT_MS) })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  return html?.includes('/wall-boot.js') ? identifyBuild(html) : null;
}

export async function reloadIfServed(): Promise<void> {
  if ((await servedBuild()) !== null) location.reload();
}

export async function reloadIfUpgraded(): Promise<void> {
  if (((await servedBuild()) ?? ownBuild) !== ownBuild) location.reload();
}

/**
 * A wall also checks whenever it reconnects. The timer covers one that is pairing, or that a new server no
 * longer understands.
 */
export function watchForUpgrade(): void {
  setInterval(() => void reloadIfUpgraded(), CHECK_MS);
}
