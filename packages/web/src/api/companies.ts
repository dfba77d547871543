import type { UseQueryResult } from '@tanstack/react-query';
import type { AuditLog, Companies, Company, CompanyChange } from '@thrum/protocol';
import { useSession } from '../state/session.ts';
import { type PagedResult, reloader, usePages, useRequest } from './client.ts';
import { type FormBody, route, toMultipart } from './http.ts';
import { changePlant } from './plant.ts';

const AUDIT_PAGE_SIZE = 15;

export const reloadCompanies = reloader('companies');

export const useCompanies = (enabled: boolean): UseQueryResult<Companies> =>
  useRequest('companies', 'GET /data/api/v1/companies', { enabled });

/** Returns the chosen company, with its picture, `informations` and `events`. The shell keeps it up to date. */
export function useCompany(): UseQueryResult<Company | undefined> {
  const key = useSession(({ company }) => company ?? '');
  return useRequest('companies', route`GET /data/api/v1/companies?${{ key }}`, {
    enabled: key !== '',
    select: ({ data }: Companies) => data[0],
  });
}

export async function updateCompany(body: FormBody<CompanyChange>): Promise<void> {
  await changePlant('PUT /api/v2/company', toMultipart(body));
  await reloadCompanies();
}

export const useAuditLog = (): PagedResult<AuditLog> =>
  usePages('audit', (before) => route`GET /api/v2/audit?${{ limit: AUDIT_PAGE_SIZE, before }}`);
