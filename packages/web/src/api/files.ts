import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request } from './client.ts';
import { type Route, send } from './http.ts';

/** The browser reads an object URL some time after the click, and does not report when it is done. */
const RELEASE_AFTER_MS = 60_000;

/** The path of a picture or a datasheet comes from the server, as a field of its record. */
export const fetchFile = (path: string): Promise<Blob> =>
  request(`GET ${path}`, undefined, { responseType: 'blob' });

export const fetchPublicFile = (path: string): Promise<Blob> =>
  send(`GET ${path}`, undefined, { responseType: 'blob' });

export const useFile = (path: string | null): UseQueryResult<Blob> =>
  useQuery({ queryKey: ['file', path], queryFn: () => fetchFile(path ?? ''), enabled: path !== null });

/** Makes the browser save a link that needs no token. Without a name, the server's file name is used. */
export function saveLink(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Saves a file that needs the token. */
export async function download(target: Route, name: string): Promise<void> {
  const href = URL.createObjectURL(await request<Blob>(target, undefined, { responseType: 'blob' }));
  saveLink(href, name);
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}
