import type { UseQueryResult } from '@tanstack/react-query';
import type { AuditLog, BriefCompany, CompanyChange, Success } from '@thrum/protocol';
import { useSession } from '../state/session.ts';
import { type PagedResult, reloader, usePages, useRequest } from './client.ts';
import { type FormBody, route, toMultipart } from './http.ts';
import { changePlant } from './plant.ts';

type Companies = Success<BriefCompany[]>;

const AUDIT_PAGE_SIZE = 15;

export const reloadCompanies = reloader('companies');

export const useCompanies = (enabled: boolean): UseQueryResult<Companies> =>
  useRequest('companies', 'GET /data/api/v1/companies?brief=true', { enabled });

/** Returns the chosen company, with its picture, `informations` and `events`. The shell keeps it up to date. */
export function useCompany(): UseQueryResult<BriefCompany | undefined> {
  const key = useSession(({ company }) => company ?? '');
  return useRequest('companies', route`GET /data/api/v1/companies?${{ key, brief: true }}`, {
    enabled: key !== '',
    select: ({ data }: Companies) => data[0],
  });
}

export async function updateCompany(body: FormBody<CompanyChange>): Promise<void> {
  await changePlant('PUT /api/v2/company?brief=true', toMultipart(body));
  await reloadCompanies();
}

export const useAuditLog = (): PagedResult<AuditLog> =>
  usePages('audit', (before) => route`GET /api/v2/audit?${{ limit: AUDIT_PAGE_SIZE, before }}`);
