import type { UseQueryResult } from '@tanstack/react-query';
import type { LinkParams } from '@thrum/protocol';
import { CircleX, Unlink } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ApiError, hasStatus } from '../../api/errors.ts';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { Skeleton } from '../../ui/placeholders.tsx';
import { Outcome, WayIn } from './auth-page.tsx';

export function useLinkParams(): LinkParams {
  const { uid = '', token = '' } = useParams();
  return { uid, token };
}

interface UnopenedLinkProps {
  link: UseQueryResult;
  /** The page shows this advice if the link has expired or has been used. */
  advice: string;
  children?: ReactNode;
}

/** This page is shown while a link is being checked, and if the check fails. */
export function UnopenedLink({ link, advice, children = <WayIn /> }: UnopenedLinkProps): ReactElement {
  const { t } = useTranslation(['auth', 'common']);
  const { error } = link;
  if (!error) {
    return (
      <CenteredLayout>
        <Skeleton blocks={1} />
      </CenteredLayout>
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
