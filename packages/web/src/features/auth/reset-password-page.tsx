import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { resetPassword, useResetLink } from '../../api/registration.ts';
import { NewPasswordField, PasswordOwner } from '../../components/account-fields.tsx';
import { formText } from '../../lib/forms.ts';
import { paths } from '../../routing/paths.ts';
import { useUser } from '../../state/session.ts';
import { Form } from '../../ui/form.tsx';
import { AuthPage, ResultPage, SignInButton } from './auth-page.tsx';
import { LinkStatusPage, useLinkParams } from './mailed-link.tsx';
import { signOut } from './sign-in-out.ts';

export function ResetPasswordPage(): ReactElement {
  const { t } = useTranslation('auth');
  const user = useUser();
  const params = useLinkParams();
  const link = useResetLink(params);
  const [resetFor, setResetFor] = useState<string>();

  if (resetFor !== undefined) {
    return (
      <ResultPage
        icon={CircleCheck}
        title={t('resetPassword.done')}
        lead={t('resetPassword.doneLead', { name: resetFor })}
      >
        <SignInButton />
      </ResultPage>
    );
  }
  if (!link.data) {
    return (
      <LinkStatusPage link={link} advice={t('expiredLink.resetHint')}>
        <Link className="button primary" to={paths.forgotPassword}>
          {t('expiredLink.askForNew')}
        </Link>
      </LinkStatusPage>
    );
  }

  const { username } = link.data;
  async function reset(form: FormData): Promise<void> {
    await resetPassword(params, formText(form, 'password'));
    setResetFor(username);
    if (user?.username === username) await signOut();
  }

  return (
    <AuthPage title={t('resetPassword.title')} lead={t('resetPassword.lead', { name: username })}>
      <Form onSubmit={reset} action={t('resetPassword.submit')}>
        <PasswordOwner username={username} />
        <NewPasswordField />
      </Form>
    </AuthPage>
  );
}
