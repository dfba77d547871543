import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Outcome, WayIn } from './auth-page.tsx';
import { UnopenedLink, useLink, useLinkPath } from './mailed-link.tsx';

export function VerifyEmailPage(): ReactElement {
  const { t } = useTranslation('auth');
  const link = useLink(useLinkPath('verify-email'));
  if (!link.isSuccess) return <UnopenedLink link={link} advice={t('expiredLink.verificationHint')} />;
  return (
    <Outcome icon={MailCheck} title={t('addressVerified.title')} lead={t('addressVerified.lead')}>
      <WayIn />
    </Outcome>
  );
}
