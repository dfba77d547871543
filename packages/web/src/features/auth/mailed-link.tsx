import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { CircleX, Unlink } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ApiError, hasStatus, send } from '../../lib/http.ts';
import { Doorway } from '../../ui/doorway.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { Outcome, WayIn } from './auth-page.tsx';

/** Where the link in the route is posted to. */
export function useLinkPath(purpose: 'reset-password' | 'verify-email'): string {
  const { uid = '', token = '' } = useParams();
  return `/api/v1/${purpose}/${encodeURIComponent(uid)}/${encodeURIComponent(token)}`;
}

/** Presents a link to the server once, however often the page is drawn. An empty answer is null. */
export function useLink<Answer>(path: string, body?: object): UseQueryResult<Answer | null> {
  return useQuery({
    queryKey: ['link', path, body],
    queryFn: async () => (await send<Answer | undefined>(path, { method: 'POST', body })) ?? null,
    retry: false,
    gcTime: 0,
  });
}

interface UnopenedLinkProps {
  link: UseQueryResult;
  /** What to do if the link is dead. */
  advice: string;
  children?: ReactNode;
}

/** The page while a link is being checked, or when that has failed. */
export function UnopenedLink({ link, advice, children = <WayIn /> }: UnopenedLinkProps): ReactElement {
  const { t } = useTranslation(['auth', 'common']);
  const { error } = link;
  if (!error) {
    return (
      <Doorway>
        <Skeleton blocks={1} />
      </Doorway>
    );
  }
  if (hasStatus(error, 400, 404)) {
    return (
      <Outcome icon={Unlink} title={t('expiredLink.title')} lead={t('expiredLink.lead')}>
        <p>{advice}</p>
        {children}
      </Outcome>
    );
  }
  const reason = error instanceof ApiError ? error.message : t('common:serverUnreachable');
  return (
    <Outcome icon={CircleX} title={t('linkFailed')} lead={reason}>
      <button type="button" className="button" onClick={() => void link.refetch()}>
        {t('common:retry')}
      </button>
    </Outcome>
  );
}
