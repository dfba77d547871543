import { useEffect } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useCompanies } from '../api/companies.ts';
import { paths } from '../routing/paths.ts';
import { chooseCompany, useSession } from '../state/session.ts';

export type LinkedCompany = 'chosen' | 'switching' | 'unknown' | 'failed';

/**
 * Follows the company in the route: a uuid is replaced by its key, and another of the user's companies becomes
 * the chosen one. A route without a company is for the chosen one.
 */
export function useLinkedCompany(): LinkedCompany {
  const { company: id } = useParams();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const chosen = useSession(({ company }) => company);
  const isKey = useSession(({ session }) => session?.user.companies.some(({ key }) => key === id) ?? false);
  const all = useCompanies(id !== undefined && !isKey);
  const key = isKey ? id : all.data?.data.find(({ uuid }) => uuid === id)?.key;

  useEffect(() => {
    if (key === undefined) return;
    if (key !== id) {
      const byKey = pathname.replace(/^\/app\/company\/[^/]+/i, paths.company(key));
      void navigate(byKey + search + hash, { replace: true });
    } else if (key !== chosen) chooseCompany(key);
  }, [key, id, chosen, navigate, pathname, search, hash]);

  if (id === undefined || id === chosen) return 'chosen';
  if (key !== undefined || all.isPending) return 'switching';
  return all.isError ? 'failed' : 'unknown';
}
