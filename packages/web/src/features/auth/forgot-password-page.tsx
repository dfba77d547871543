import type { Recovery } from '@thrum/protocol';
import { Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { textIn } from '../../lib/form-text.ts';
import { send } from '../../lib/http.ts';
import { EmailField } from '../../ui/account-fields.tsx';
import { Form } from '../../ui/form.tsx';
import { AuthPage, Outcome, SignInLink } from './auth-page.tsx';

export function ForgotPasswordPage(): ReactElement {
  const { t } = useTranslation('auth');
  const back = <SignInLink label={t('backToSignIn')} />;
  const [asked, setAsked] = useState<Recovery & { email: string }>();

  async function ask(form: FormData): Promise<void> {
    const body = { email: textIn(form, 'email') };
    setAsked({ ...body, ...(await send<Recovery>('/api/v1/reset-password', { method: 'POST', body })) });
  }

  if (asked) {
    const [icon, outcome] = asked.sends_mail ? ([Mail, 'sent'] as const) : ([MailX, 'noMail'] as const);
    return (
      <Outcome
        icon={icon}
        title={t(`forgotPassword.${outcome}`)}
        lead={t(`forgotPassword.${outcome}Lead`, { email: asked.email })}
      >
        {back}
      </Outcome>
    );
  }
  return (
    <AuthPage title={t('forgotPassword.title')} lead={t('forgotPassword.lead')}>
      <Form onSubmit={ask} action={t('forgotPassword.sendLink')}>
        <EmailField autoComplete="email" autoFocus />
      </Form>
      {back}
    </AuthPage>
  );
}
