import './shell.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { AccessBanner } from '../features/auth/access-banner.tsx';
import { AccountMenu } from '../features/auth/account-menu.tsx';
import { ToCompanyChooser } from '../features/auth/guards.tsx';
import { NotificationButton } from '../features/bell/notification-button.tsx';
import { RecordEditor } from '../features/hierarchy/record-editor.tsx';
import { SearchBox } from '../features/search/search-box.tsx';
import { PlantContext } from '../lib/plant-context.ts';
import { useSession } from '../lib/session.ts';
import { TimeZoneContext } from '../lib/time-zone.ts';
import { useShelfEnds } from '../live/use-shelf-ends.ts';
import { ErrorBanner } from '../ui/banner.tsx';
import { Doorway } from '../ui/doorway.tsx';
import { NotFound } from '../ui/not-found.tsx';
import { LoadFailure } from '../ui/notice.tsx';
import { Skeleton } from '../ui/skeleton.tsx';
import { LinkIndicator } from './link-indicator.tsx';
import { OutageBanners } from './outage-banners.tsx';
import { Sidebar, SidebarDrawer } from './sidebar.tsx';
import { useFollowSensors } from './use-follow-sensors.ts';
import { type LinkedCompany, useLinkedCompany } from './use-linked-company.ts';
import { useLivePlant } from './use-live-plant.ts';
import { useRouteSelection } from './use-route-selection.ts';
import { ZoneNote } from './zone-note.tsx';

function CompanyShell({ company, linked }: { company: string; linked: LinkedCompany }): ReactElement {
  const { t } = useTranslation('app');
  const { plant, timeZone, failedAt, retry } = useLivePlant(company);
  useRouteSelection(company, plant);
  useFollowSensors(plant);
  useShelfEnds(plant !== null);
  const waiting =
    failedAt.assets || linked === 'failed' ? (
      <LoadFailure title={t('shell.assetsFailed')} onRetry={retry} />
    ) : (
      <Skeleton blocks={7} />
    );
  const page = linked === 'unknown' ? <NotFound /> : plant && linked === 'chosen' ? <Outlet /> : waiting;

  return (
    <TimeZoneContext value={timeZone}>
      <div className="shell">
        <a className="button skip-link" href="#content">
          {t('shell.skipToContent')}
        </a>
        <aside>
          <Sidebar plant={plant} />
        </aside>
        <header className="shell-top">
          <div className="top-bar">
            <SidebarDrawer plant={plant} />
            <SearchBox plant={plant} />
            {(plant ?? failedAt.assets) && <ZoneNote />}
            <LinkIndicator />
            <NotificationButton ready={plant !== null} />
            <AccountMenu />
          </div>
          <OutageBanners />
          <AccessBanner />
          {plant && failedAt.assets && (
            <ErrorBanner key={`assets ${failedAt.assets}`}>{t('shell.assetsOutdated')}</ErrorBanner>
          )}
          {plant && failedAt.company && (
            <ErrorBanner key={`company ${failedAt.company}`}>{t('shell.companyFailed')}</ErrorBanner>
          )}
        </header>
        <main id="content" tabIndex={-1}>
          <PlantContext value={plant}>
            {page}
            {plant && <RecordEditor />}
          </PlantContext>
        </main>
      </div>
    </TimeZoneContext>
  );
}

/** Keyed by company, so that nothing of one company's state can show under another's name. */
export function Shell(): ReactElement {
  const company = useSession((state) => state.company);
  const linked = useLinkedCompany();
  if (company) return <CompanyShell key={company} company={company} linked={linked} />;
  if (linked !== 'switching') return <ToCompanyChooser />;
  return (
    <Doorway>
      <Skeleton blocks={1} />
    </Doorway>
  );
}
