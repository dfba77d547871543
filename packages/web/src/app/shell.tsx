import './shell.css';
import { type ReactElement, useDeferredValue, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { CenteredLayout } from '../components/centered-layout.tsx';
import { NotFound } from '../components/page.tsx';
import { AccessBanner } from '../features/auth/access-banner.tsx';
import { AccountMenu } from '../features/auth/account-menu.tsx';
import { RedirectToCompanyChooser } from '../features/auth/guards.tsx';
import { NotificationButton } from '../features/bell/notification-button.tsx';
import { RecordEditor } from '../features/hierarchy/record-editor.tsx';
import { SearchBox } from '../features/search/search-box.tsx';
import { TimeZoneContext } from '../format/time.ts';
import { useShelfExpiry } from '../live/company-feed.ts';
import { useRouteParameter, useRoutePlace } from '../routing/params.ts';
import { type Plant, PlantContext } from '../state/plant.ts';
import { setSelection } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { ErrorBanner } from '../ui/banner.tsx';
import { LoadFailure, Skeleton } from '../ui/placeholders.tsx';
import { Sidebar, SidebarDrawer } from './sidebar.tsx';
import { LinkIndicator, OutageBanners, ZoneNote } from './top-bar-status.tsx';
import { useFollowSensors } from './use-follow-sensors.ts';
import { type LinkedCompany, useLinkedCompany } from './use-linked-company.ts';
import { useLivePlant } from './use-live-plant.ts';

function CompanyShell({ company, linked }: { company: string; linked: LinkedCompany }): ReactElement {
  const { t } = useTranslation('app');
  const { plant, timeZone, failedAt, retry } = useLivePlant(company);
  // The tree of a large plant takes as long to draw as the page, so the page goes first.
  const treePlant = useDeferredValue(plant);
  useRouteSelection(company, plant);
  useFollowSensors(plant);
  useShelfExpiry(plant !== null);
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
          <Sidebar plant={treePlant} />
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

/** The company is the React key, so that one company's state can never show under another's name. */
export function Shell(): ReactElement {
  const company = useSession((state) => state.company);
  const linked = useLinkedCompany();
  if (company) return <CompanyShell key={company} company={company} linked={linked} />;
  if (linked !== 'switching') return <RedirectToCompanyChooser />;
  return (
    <CenteredLayout>
      <Skeleton blocks={1} />
    </CenteredLayout>
  );
}

function useRouteSelection(company: string, plant: Plant | null): void {
  const { area, device, actuator, sensor } = useRoutePlace(plant) ?? {};
  const parameter = useRouteParameter();
  useEffect(() => {
    const trail = [company, area, device, actuator, sensor, sensor && parameter];
    const depth = trail.findLastIndex((id) => id !== undefined);
    setSelection(trail.slice(0, depth + 1).map((id) => id ?? null));
  }, [company, area, device, actuator, sensor, parameter]);
}
