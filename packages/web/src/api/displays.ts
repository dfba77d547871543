import type { UseQueryResult } from '@tanstack/react-query';
import type { Display, DisplayAccess, DisplayChange, IssuedDisplay } from '@thrum/protocol';
import { polled, reloader, useRequest, withReload } from './client.ts';
import { type FormBody, route } from './http.ts';

const POLL_MS = 3000;
const change = withReload(reloader('displays'));

/** The list polls, because no event reports that a display went offline when its node was killed. */
export const useDisplays = (): UseQueryResult<{ displays: Display[] }> =>
  useRequest('displays', 'GET /api/v2/displays', polled(POLL_MS));

export const createDisplay = (body: FormBody<DisplayChange & DisplayAccess>): Promise<IssuedDisplay> =>
  change('POST /api/v2/displays', body);

export const updateDisplay = (id: string, body: FormBody<DisplayChange>): Promise<Display> =>
  change(route`PATCH /api/v2/displays/${id}`, body);

export const renewDisplayAccess = (id: string, body: DisplayAccess): Promise<IssuedDisplay> =>
  change(route`POST /api/v2/displays/${id}/access`, body);

export const deleteDisplay = (id: string): Promise<void> => change(route`DELETE /api/v2/displays/${id}`);
