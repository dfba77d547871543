import { api } from './api.ts';

/** The browser reads the object URL some time after the click, and never says when. */
const RELEASE_AFTER_MS = 60_000;

function lastSegment(path: string): string {
  const segment = new URL(path, location.href).pathname.split('/').pop() ?? '';
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Has the browser save what needs no token, straight to disk. With no name, the server's stands. */
export function saveLink(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Saves a file that needs the token: as `name`, else under the last segment of its path, else as 'file'. */
export async function download(path: string, name?: string): Promise<void> {
  const href = URL.createObjectURL(await api<Blob>(path, { blob: true }));
  saveLink(href, [name, lastSegment(path)].find(Boolean) ?? 'file');
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}
