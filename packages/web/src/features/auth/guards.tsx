import { type ReactElement, useEffect, useState } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { paths } from '../../routing/paths.ts';
import { useSession } from '../../state/session.ts';
import { Skeleton } from '../../ui/placeholders.tsx';
import type { Detour } from './wanted-page.ts';

const CHOOSE_COMPANY_AFTER_MS = 1000;

function useDetour(): Detour {
  const { pathname, search, hash } = useLocation();
  return { wanted: pathname === paths.chooseCompany ? paths.home : pathname + search + hash };
}

export function RequireSession(): ReactElement {
  const { session, signedOut } = useSession();
  const detour = useDetour();
  return session ? <Outlet /> : <Navigate to={paths.signIn} state={signedOut ? null : detour} replace />;
}

export function ToCompanyChooser(): ReactElement {
  const detour = useDetour();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), CHOOSE_COMPANY_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (due) return <Navigate to={paths.chooseCompany} state={detour} replace />;
  return (
    <CenteredLayout>
      <Skeleton blocks={1} />
    </CenteredLayout>
  );
}
