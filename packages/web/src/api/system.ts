import type { UseQueryResult } from '@tanstack/react-query';
import type { Retention } from '@thrum/domain';
import type { About, StorageReport, SystemAudit, SystemHealth } from '@thrum/protocol';
import { type PagedResult, reloader, request, UNCACHED, usePages, useRequest, withReload } from './client.ts';
import { route } from './http.ts';

const DISK_FULL_POLL_MS = 3000;

export const reloadSystem = reloader('system');
const change = withReload(reloadSystem);

export const fetchAbout = (): Promise<About> => request('GET /api/v2/about');

export const useSystemHealth = (): UseQueryResult<SystemHealth> =>
  useRequest('system', 'GET /api/v2/system/health', UNCACHED);

export const useSystemAudit = (): PagedResult<SystemAudit> =>
  usePages('system', (before) => route`GET /api/v2/system/audit?${{ before }}`);

export const useStorageReport = (): UseQueryResult<StorageReport> =>
  useRequest<StorageReport>('system', 'GET /api/v2/system/storage', {
    ...UNCACHED,
    refetchInterval: ({ state }) => (state.data?.disk_full ? DISK_FULL_POLL_MS : false),
  });

export const useRetention = (): UseQueryResult<Retention> =>
  useRequest('system', 'GET /api/v2/retention', UNCACHED);

export const updateRetention = (body: Retention): Promise<Retention> => change('PUT /api/v2/retention', body);
