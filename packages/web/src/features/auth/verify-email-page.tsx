import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useVerificationLink } from '../../api/registration.ts';
import { Outcome, WayIn } from './auth-page.tsx';
import { UnopenedLink, useLinkParams } from './mailed-link.tsx';

export function VerifyEmailPage(): ReactElement {
  const { t } = useTranslation('auth');
  const link = useVerificationLink(useLinkParams());
  if (!link.isSuccess) return <UnopenedLink link={link} advice={t('expiredLink.verificationHint')} />;
  return (
    <Outcome icon={MailCheck} title={t('addressVerified.title')} lead={t('addressVerified.lead')}>
      <WayIn />
    </Outcome>
  );
}
