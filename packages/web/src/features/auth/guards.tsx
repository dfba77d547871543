import { type ReactElement, useEffect, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { paths } from '../../routing/paths.ts';
import { useSession } from '../../state/session.ts';
import { Skeleton } from '../../ui/placeholders.tsx';

/** This state is kept in the history entry and not in the URL, so that no link can choose where a sign-in leads. */
interface SignInState {
  wanted: string;
}

export function useWantedPage(): string {
  return (useLocation().state as Partial<SignInState> | null)?.wanted ?? paths.home;
}

const CHOOSE_COMPANY_AFTER_MS = 1000;

function useSignInState(): SignInState {
  const { pathname, search, hash } = useLocation();
  return { wanted: pathname === paths.chooseCompany ? paths.home : pathname + search + hash };
}

export function RequireSession(): ReactElement {
  const { session, signedOut } = useSession();
  const signInState = useSignInState();
  return session ? <Outlet /> : <Navigate to={paths.signIn} state={signedOut ? null : signInState} replace />;
}

export function RedirectToCompanyChooser(): ReactElement {
  const signInState = useSignInState();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), CHOOSE_COMPANY_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (due) return <Navigate to={paths.chooseCompany} state={signInState} replace />;
  return (
    <CenteredLayout>
      <Skeleton blocks={1} />
    </CenteredLayout>
  );
}
