import type { Person } from '@thrum/protocol';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { send } from '../../lib/http.ts';
import { paths } from '../../lib/paths.ts';
import { useUser } from '../../lib/session.ts';
import { NewPasswordField, PasswordOwner } from '../../ui/account-fields.tsx';
import { Form } from '../../ui/form.tsx';
import { AuthPage, Outcome, WayIn } from './auth-page.tsx';
import { UnopenedLink, useLink, useLinkPath } from './mailed-link.tsx';
import { signOut } from './sign-out.ts';

export function ResetPasswordPage(): ReactElement {
  const { t } = useTranslation('auth');
  const user = useUser();
  const path = useLinkPath('reset-password');
  const link = useLink<Pick<Person, 'username'>>(`${path}/check`);
  const [resetFor, setResetFor] = useState<string>();

  if (resetFor !== undefined) {
    return (
      <Outcome
        icon={CircleCheck}
        title={t('resetPassword.done')}
        lead={t('resetPassword.doneLead', { name: resetFor })}
      >
        <WayIn />
      </Outcome>
    );
  }
  if (!link.data) {
    return (
      <UnopenedLink link={link} advice={t('expiredLink.resetHint')}>
        <Link className="button primary" to={paths.forgotPassword}>
          {t('expiredLink.askForNew')}
        </Link>
      </UnopenedLink>
    );
  }

  const { username } = link.data;
  async function reset(form: FormData): Promise<void> {
    await send(path, { method: 'POST', body: Object.fromEntries(form) });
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
