import type { UseQueryResult } from '@tanstack/react-query';
import type { LinkParams } from '@thrum/protocol';
import { CircleX, MailCheck, Unlink } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { ApiError, hasStatus } from '../../api/errors.ts';
import { useVerificationLink } from '../../api/registration.ts';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { Skeleton } from '../../ui/placeholders.tsx';
import { ResultPage, SignInButton } from './auth-page.tsx';

export function useLinkParams(): LinkParams {
  const { uid = '', token = '' } = useParams();
  return { uid, token };
}

interface LinkStatusPageProps {
  link: UseQueryResult;
  /** The page shows this advice if the link has expired or has been used. */
  advice: string;
  children?: ReactNode;
}

/** This page is shown while a link is being checked, and if the check fails. */
export function LinkStatusPage({
  link,
  advice,
  children = <SignInButton />,
}: LinkStatusPageProps): ReactElement {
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
      <ResultPage icon={Unlink} title={t('expiredLink.title')} lead={t('expiredLink.lead')}>
        <p>{advice}</p>
        {children}
      </ResultPage>
    );
  }
  const reason = error instanceof ApiError ? error.message : t('common:serverUnreachable');
  return (
    <ResultPage icon={CircleX} title={t('linkFailed')} lead={reason}>
      <button type="button" className="button" onClick={() => void link.refetch()}>
        {t('common:retry')}
      </button>
    </ResultPage>
  );
}

export function VerifyEmailPage(): ReactElement {
  const { t } = useTranslation('auth');
  const link = useVerificationLink(useLinkParams());
  if (!link.isSuccess) return <LinkStatusPage link={link} advice={t('expiredLink.verificationHint')} />;
  return (
    <ResultPage icon={MailCheck} title={t('addressVerified.title')} lead={t('addressVerified.lead')}>
      <SignInButton />
    </ResultPage>
  );
}
