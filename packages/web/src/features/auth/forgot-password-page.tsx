import type { Recovery } from '@thrum/protocol';
import { Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { textIn } from '../../lib/form-text.ts';
import { send } from '../../lib/http.ts';
import { EmailField } from '../../ui/account-fields.tsx';
import { Form } from '../../ui/form.tsx';
import { AuthPage, Outcome, SignInLink } from './auth-page.tsx';
import { useLinkTexts } from './link-texts.ts';
import { useAuthTexts } from './texts.ts';

export function ForgotPasswordPage(): ReactElement {
  const text = useLinkTexts();
  const back = <SignInLink label={useAuthTexts()('backToSignIn')} />;
  const [asked, setAsked] = useState<Recovery & { email: string }>();

  async function ask(form: FormData): Promise<void> {
    const body = { email: textIn(form, 'email') };
    setAsked({ ...body, ...(await send<Recovery>('/api/v1/reset-password', { method: 'POST', body })) });
  }

  if (asked) {
    const [icon, outcome] = asked.sends_mail ? ([Mail, 'sent'] as const) : ([MailX, 'noMail'] as const);
    return (
      <Outcome icon={icon} title={text(outcome)} lead={text(`${outcome}Lead`, { email: asked.email })}>
        {back}
      </Outcome>
    );
  }
  return (
    <AuthPage title={text('forgot')} lead={text('forgotLead')}>
      <Form onSubmit={ask} action={text('sendLink')}>
        <EmailField autoComplete="email" autoFocus />
      </Form>
      {back}
    </AuthPage>
  );
}
