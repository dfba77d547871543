import './auth.css';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { chooseCompany, useSession } from '../../lib/session.ts';
import { Doorway } from '../../ui/doorway.tsx';
import { PageTitle } from '../../ui/page.tsx';
import { signOut } from './sign-out.ts';
import { useWantedPage } from './wanted-page.ts';

export function CompanyChooser(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const wanted = useWantedPage();
  const companies = useSession(({ session }) => session?.user.companies) ?? [];
  if (companies.length === 1) return <Navigate to={wanted} replace />;

  function choose(key: string): void {
    chooseCompany(key);
    void navigate(wanted, { replace: true });
  }

  return (
    <Doorway>
      <PageTitle title={t('company.choose')} />
      <div className="auth">
        <header>
          <h1>{t('company.choose')}</h1>
          {companies.length === 0 && <p>{t('company.none')}</p>}
        </header>
        {companies.map(({ key, name, role }) => (
          <button key={key} type="button" className="button company-choice" onClick={() => choose(key)}>
            <span>
              {name}
              <small>{t(`role.${role}`)}</small>
            </span>
            <ChevronRight />
          </button>
        ))}
        <button type="button" className="button quiet" onClick={() => void signOut()}>
          {t('logout.action')}
        </button>
      </div>
    </Doorway>
  );
}
