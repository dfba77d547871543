import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { useUser } from '../../lib/session.ts';
import { EmailField } from '../../ui/account-fields.tsx';
import { AuthPage, SignInLink } from './auth-page.tsx';
import { beginSession } from './sign-in.ts';
import { SignUpForm } from './sign-up-form.tsx';
import { useAuthTexts } from './texts.ts';
import { useWantedPage } from './wanted-page.ts';

export function SignUpPage(): ReactElement {
  const text = useAuthTexts();
  const wanted = useWantedPage();
  if (useUser()) return <Navigate to={paths.signIn} state={{ wanted }} replace />;
  return (
    <AuthPage title={text('signUp')} lead={text('signUpLead')}>
      <SignUpForm path="/api/v1/register" action={text('signUp')} onRegistered={beginSession}>
        <EmailField autoComplete="email" />
      </SignUpForm>
      <SignInLink label={text('haveAccount')} wanted={wanted} />
    </AuthPage>
  );
}
