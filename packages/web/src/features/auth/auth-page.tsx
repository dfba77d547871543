import './auth.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { useUser } from '../../lib/session.ts';
import { Doorway } from '../../ui/doorway.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PageTitle } from '../../ui/page.tsx';

interface AuthPageProps {
  title: string;
  lead?: string | false;
  children: ReactNode;
}

/** One step on the way in. */
export function AuthPage({ title, lead, children }: AuthPageProps): ReactElement {
  return (
    <Doorway>
      <PageTitle title={title} />
      <div className="auth">
        <header>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </header>
        {children}
      </div>
    </Doorway>
  );
}

/** How a step ended, and the way on. */
export function Outcome({ icon, title, lead, children }: AuthPageProps & { icon: LucideIcon }): ReactElement {
  return (
    <Doorway>
      <PageTitle title={title} />
      <div role="status">
        <Notice icon={icon} title={title} heading>
          <p>{lead}</p>
          {children}
        </Notice>
      </div>
    </Doorway>
  );
}

export function WayIn(): ReactElement {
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
