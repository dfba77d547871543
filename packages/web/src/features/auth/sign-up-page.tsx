import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { register } from '../../api/registration.ts';
import { EmailField } from '../../components/account-fields.tsx';
import { paths } from '../../routing/paths.ts';
import { useUser } from '../../state/session.ts';
import { AuthPage, SignInLink } from './auth-page.tsx';
import { beginSession } from './sign-in.ts';
import { SignUpForm } from './sign-up-form.tsx';
import { useWantedPage } from './wanted-page.ts';

export function SignUpPage(): ReactElement {
  const { t } = useTranslation('auth');
  const wanted = useWantedPage();
  if (useUser()) return <Navigate to={paths.signIn} state={{ wanted }} replace />;
  return (
    <AuthPage title={t('signUp.title')} lead={t('signUp.lead')}>
      <SignUpForm register={register} action={t('signUp.title')} onRegistered={beginSession}>
        <EmailField autoComplete="email" />
      </SignUpForm>
      <SignInLink label={t('signUp.haveAccount')} wanted={wanted} />
    </AuthPage>
  );
}
