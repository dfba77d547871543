import './auth.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CenteredLayout } from '../../components/centered-layout.tsx';
import { PageTitle } from '../../components/page.tsx';
import { paths } from '../../routing/paths.ts';
import { useUser } from '../../state/session.ts';
import { Notice } from '../../ui/placeholders.tsx';

interface AuthPageProps {
  title: string;
  lead?: string | false;
  children: ReactNode;
}

export function AuthPage({ title, lead, children }: AuthPageProps): ReactElement {
  return (
    <CenteredLayout>
      <PageTitle title={title} />
      <div className="auth">
        <header>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </header>
        {children}
      </div>
    </CenteredLayout>
  );
}

/** This page shows the result of a step, such as a password reset, and a link to the next one. */
export function ResultPage({
  icon,
  title,
  lead,
  children,
}: AuthPageProps & { icon: LucideIcon }): ReactElement {
  return (
    <CenteredLayout>
      <PageTitle title={title} />
      <div role="status">
        <Notice icon={icon} title={title} heading>
          <p>{lead}</p>
          {children}
        </Notice>
      </div>
    </CenteredLayout>
  );
}

export function SignInButton(): ReactElement {
  const { t } = useTranslation('auth');
  const isSignedIn = useUser() !== undefined;
  return (
    <Link className="button primary" to={paths.signIn}>
      {isSignedIn ? t('continue') : t('signIn.submit')}
    </Link>
  );
}

export function SignInLink({ label, wanted }: { label: string; wanted?: string }): ReactElement {
  return (
    <p className="auth-links">
      <Link to={paths.signIn} state={{ wanted }}>
        {label}
      </Link>
    </p>
  );
}
