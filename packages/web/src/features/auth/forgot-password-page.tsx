import type { Recovery } from '@thrum/protocol';
import { Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { requestPasswordReset } from '../../api/registration.ts';
import { EmailField } from '../../components/account-fields.tsx';
import { formText } from '../../lib/forms.ts';
import { Form } from '../../ui/form.tsx';
import { AuthPage, ResultPage, SignInLink } from './auth-page.tsx';

export function ForgotPasswordPage(): ReactElement {
  const { t } = useTranslation('auth');
  const back = <SignInLink label={t('backToSignIn')} />;
  const [request, setRequest] = useState<Recovery & { email: string }>();

  async function submit(form: FormData): Promise<void> {
    const email = formText(form, 'email');
    setRequest({ email, ...(await requestPasswordReset(email)) });
  }

  if (request) {
    const [icon, outcome] = request.sends_mail ? ([Mail, 'sent'] as const) : ([MailX, 'noMail'] as const);
    return (
      <ResultPage
        icon={icon}
        title={t(`forgotPassword.${outcome}`)}
        lead={t(`forgotPassword.${outcome}Lead`, { email: request.email })}
      >
        {back}
      </ResultPage>
    );
  }
  return (
    <AuthPage title={t('forgotPassword.title')} lead={t('forgotPassword.lead')}>
      <Form onSubmit={submit} action={t('forgotPassword.sendLink')}>
        <EmailField autoComplete="email" autoFocus />
      </Form>
      {back}
    </AuthPage>
  );
}
