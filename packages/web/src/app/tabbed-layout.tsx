import './tabbed-layout.css';
import { ArrowLeft, Lock } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { useCompany } from '../api/companies.ts';
import { CenteredLayout, Logo } from '../components/centered-layout.tsx';
import { PageTitle } from '../components/page.tsx';
import { LanguagePicker, ThemePicker } from '../components/preference-pickers.tsx';
import { AccountMenu } from '../features/auth/account-menu.tsx';
import { TimeZoneContext, zoneOrUtc } from '../format/time.ts';
import { useAccountFeed } from '../live/account-feed.ts';
import { paths, publicPaths } from '../routing/paths.ts';
import { useSession, useUser } from '../state/session.ts';
import { Notice, Skeleton } from '../ui/placeholders.tsx';
import { LinkTabs } from '../ui/tabs.tsx';
import { ZoneNote } from './top-bar-status.tsx';

interface TabbedLayoutProps extends ComponentProps<typeof LinkTabs> {
  home: string;
  actions: ReactNode;
  children: ReactNode;
}

/** This layout holds the pages that belong to no plant: the public ones and Superadmin. */
function TabbedLayout({ home, actions, children, ...navigation }: TabbedLayoutProps): ReactElement {
  const { t } = useTranslation('app');
  return (
    <div className="frame">
      <a className="button skip-link" href="#content">
        {t('shell.skipToContent')}
      </a>
      <header>
        <Link className="frame-brand" to={home}>
          <Logo />
        </Link>
        <LinkTabs {...navigation} />
        <div className="frame-actions">{actions}</div>
      </header>
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      <footer>
        <Link to={publicPaths.connectionCheck}>{t('publicMenu.connectionCheck')}</Link>
        <LanguagePicker />
        <ThemePicker />
      </footer>
    </div>
  );
}

export function PublicLayout(): ReactElement {
  const { t } = useTranslation(['app', 'auth']);
  const isSignedIn = useSession(({ session }) => session !== null);
  return (
    <TabbedLayout
      home={paths.welcome}
      label={t('shell.menuLabel')}
      tabs={[
        { to: '/solution', label: t('publicMenu.solutions') },
        { to: '/store', label: t('publicMenu.store') },
        { to: publicPaths.software, label: t('publicMenu.software') },
        { to: '/document', label: t('publicMenu.documents') },
        { to: publicPaths.about, label: t('publicMenu.about') },
        { to: publicPaths.faq, label: t('publicMenu.faq') },
      ]}
      actions={
        <Link className="button primary" to={isSignedIn ? paths.home : paths.signIn}>
          {isSignedIn ? t('publicMenu.dashboard') : t('auth:signIn.title')}
        </Link>
      }
    >
      <Outlet />
    </TabbedLayout>
  );
}

/** Superadmin pages belong to no company, so they use the time zone of the chosen one. */
function InCompanyZone(): ReactElement {
  const company = useCompany();
  if (company.isLoading) return <Skeleton blocks={1} />;
  return (
    <TimeZoneContext value={zoneOrUtc(company.data?.time_zone)}>
      <ZoneNote />
      <Outlet />
    </TimeZoneContext>
  );
}

export function SuperadminLayout(): ReactElement {
  const { t } = useTranslation('app');
  const user = useUser();
  useAccountFeed();
  const back = (
    <Link className="button" to={paths.home}>
      <ArrowLeft />
      {t('superadmin.backToPlant')}
    </Link>
  );

  if (!user?.superadmin) {
    return (
      <CenteredLayout>
        <PageTitle title={t('superadmin.refused')} />
        <Notice icon={Lock} title={t('superadmin.refused')} heading>
          <p>{t('superadmin.refusedReason', { name: user?.username ?? '' })}</p>
          {back}
        </Notice>
      </CenteredLayout>
    );
  }
  return (
    <TabbedLayout
      home={paths.superadmin}
      label={t('superadmin.title')}
      tabs={[
        { to: paths.superadmin, label: t('superadmin.health') },
        { to: paths.storage, label: t('superadmin.storage') },
        { to: '/superadmin/users', label: t('superadmin.users') },
        { to: '/superadmin/clients', label: t('superadmin.clients') },
        { to: '/superadmin/catalogue', label: t('superadmin.catalogue') },
      ]}
      actions={
        <>
          {back}
          <AccountMenu />
        </>
      }
    >
      <InCompanyZone />
    </TabbedLayout>
  );
}
