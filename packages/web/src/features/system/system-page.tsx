import './system.css';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { reloadSystem, useSystemAudit, useSystemHealth } from '../../api/system.ts';
import { AuditList } from '../../components/audit-list.tsx';
import { Page } from '../../components/page.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { HealthPanels } from './health-panels.tsx';

const refresh = (): void => void reloadSystem();

function InstallationAudit(): ReactElement {
  const { t } = useTranslation('system');
  const audit = useSystemAudit();
  return (
    <section className="panel system-section">
      <h2>{t('audit.title')}</h2>
      {audit.isPending && <Skeleton blocks={1} />}
      {audit.data && <AuditList entries={audit.data.pages.flatMap(({ entries }) => entries)} />}
      {audit.isError && <LoadFailure title={t('audit.loadFailed')} onRetry={refresh} />}
      {audit.hasNextPage && (
        <button type="button" className="button show-more" onClick={() => void audit.fetchNextPage()}>
          {t('audit.showOlder')}
        </button>
      )}
    </section>
  );
}

export function SystemPage(): ReactElement {
  const { t } = useTranslation('system');
  const timeZone = useTimeZone();
  const health = useSystemHealth();
  const asOf =
    health.isSuccess &&
    t('health.asOf', { time: formatTime(health.data.time, timeZone, 'DD-MM-YYYY HH:mm:ss') });
  const button = (
    <button type="button" className="button" onClick={refresh}>
      <RefreshCw />
      {t('health.refresh')}
    </button>
  );
  return (
    <Page title={t('health.title')} subtitle={asOf} actions={button}>
      {health.isPending && <Skeleton blocks={4} />}
      {/* A failed refresh hides the earlier figures, because they would say that all is well. */}
      {health.isError && <LoadFailure title={t('health.loadFailed')} onRetry={refresh} />}
      {health.isSuccess && <HealthPanels health={health.data} />}
      <InstallationAudit />
    </Page>
  );
}
