import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { AccountMenu } from '../features/auth/account-menu.tsx';
import { useCompany } from '../lib/company-query.ts';
import { usableZone } from '../lib/format-time.ts';
import { paths } from '../lib/paths.ts';
import { useUser } from '../lib/session.ts';
import { TimeZoneContext } from '../lib/time-zone.ts';
import { useAccountFeed } from '../live/account-feed.ts';
import { Doorway } from '../ui/doorway.tsx';
import { Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/page.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { Frame } from './frame.tsx';
import { ZoneNote } from './zone-note.tsx';

/** These pages belong to no company, so they keep to the zone of the one that the superadmin has chosen. */
function InCompanyZone(): ReactElement {
  const company = useCompany();
  if (company.isLoading) return <Skeleton blocks={1} />;
  return (
    <TimeZoneContext value={usableZone(company.data?.time_zone)}>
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
      <Doorway>
        <PageTitle title={t('superadmin.refused')} />
        <Notice icon={Lock} title={t('superadmin.refused')} heading>
          <p>{t('superadmin.refusedReason', { name: user?.username ?? '' })}</p>
          {back}
        </Notice>
      </Doorway>
    );
  }
  return (
    <Frame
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
    </Frame>
  );
}
