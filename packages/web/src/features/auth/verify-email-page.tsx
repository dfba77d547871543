import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Outcome, WayIn } from './auth-page.tsx';
import { useLinkTexts } from './link-texts.ts';
import { UnopenedLink, useLink, useLinkPath } from './mailed-link.tsx';

export function VerifyEmailPage(): ReactElement {
  const text = useLinkTexts();
  const link = useLink(useLinkPath('verify-email'));
  if (!link.isSuccess) return <UnopenedLink link={link} advice={text('deadVerification')} />;
  return (
    <Outcome icon={MailCheck} title={text('verified')} lead={text('verifiedLead')}>
      <WayIn />
    </Outcome>
  );
}
