import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useNavigate } from 'react-router-dom';
import { createJoinRequest } from '../../api/account.ts';
import { NO_AUTOCORRECT } from '../../components/account-fields.tsx';
import { VerificationNote } from '../../components/accounts.tsx';
import { formText } from '../../lib/forms.ts';
import { useAccountFeed } from '../../live/account-feed.ts';
import { paths } from '../../routing/paths.ts';
import { chooseCompany, useUser } from '../../state/session.ts';
import { Field, Form } from '../../ui/form.tsx';
import { AccessBanner } from './access-banner.tsx';
import { AuthPage } from './auth-page.tsx';
import { JoinRequests } from './join-requests.tsx';
import { signOut } from './sign-out.ts';
import { useWantedPage } from './wanted-page.ts';

export function CompanyChooser({ changeAddress }: { changeAddress: ReactNode }): ReactElement | null {
  const { t } = useTranslation(['auth', 'common']);
  const navigate = useNavigate();
  const wanted = useWantedPage();
  const user = useUser();
  const isDetour = useLocation().state !== null;
  const [cameWithNone] = useState(user?.companies.length === 0);
  useAccountFeed();
  if (!user) return null;
  const { companies, username } = user;
  if (companies.length === 1 && (isDetour || cameWithNone)) return <Navigate to={wanted} replace />;

  function choose(key: string): void {
    chooseCompany(key);
    void navigate(wanted, { replace: true });
  }

  async function enterKey(form: FormData, element: HTMLFormElement): Promise<void> {
    const key = formText(form, 'key').trim().toLowerCase();
    if (companies.some((company) => company.key === key)) choose(key);
    else await createJoinRequest(key);
    element.reset();
  }

  const hasNone = companies.length === 0;
  return (
    <AuthPage
      title={hasNone ? t('joinCompany.title') : t('chooseCompany')}
      lead={hasNone && t('joinCompany.lead', { name: username })}
    >
      <AccessBanner />
      {companies.map(({ key, name, role }) => (
        <button key={key} type="button" className="button company-choice" onClick={() => choose(key)}>
          <span>
            {name}
            <small>{t(`common:role.${role}`)}</small>
          </span>
          <ChevronRight />
        </button>
      ))}
      {hasNone && <VerificationNote key={user.email} />}
      {hasNone && changeAddress}
      <JoinRequests keys={user.join_requests} />
      <Form onSubmit={enterKey} action={t('joinCompany.submit')}>
        <Field
          name="key"
          label={t('joinCompany.companyKey')}
          hint={t('joinCompany.companyKeyHint')}
          required
          {...NO_AUTOCORRECT}
        />
      </Form>
      <p className="auth-links">
        {user.superadmin && <Link to={paths.superadmin}>{t('superadmin')}</Link>}
        <button type="button" onClick={() => void signOut()}>
          {t('logout.action')}
        </button>
      </p>
    </AuthPage>
  );
}
