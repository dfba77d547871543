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

/** Saves a file that needs the token: as `name`, else under the last segment of its path, else as 'file'. */
export async function download(path: string, name?: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await api<Blob>(path, { blob: true }));
  link.download = [name, lastSegment(path)].find(Boolean) ?? 'file';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
