import './system.css';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { SystemAudit, SystemHealth } from '@thrum/protocol';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { formatTime } from '../../lib/format-time.ts';
import { queryClient } from '../../lib/query-client.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { AuditList } from '../../ui/audit-list.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { HealthPanels } from './health-panels.tsx';

const refresh = (): void => void queryClient.invalidateQueries({ queryKey: ['system'] });

function InstallationAudit(): ReactElement {
  const { t } = useTranslation('system');
  const audit = useInfiniteQuery({
    queryKey: ['system', 'audit'],
    queryFn: ({ pageParam }) => api<SystemAudit>(`/api/v2/system/audit${pageParam}`),
    initialPageParam: '',
    getNextPageParam: ({ next }) => (next === null ? null : `?before=${next}`),
    gcTime: 0,
  });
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
  const health = useQuery({
    queryKey: ['system', 'health'],
    queryFn: () => api<SystemHealth>('/api/v2/system/health'),
    gcTime: 0,
  });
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
      {/* After a failed refresh the earlier figures go: they would say that all is well. */}
      {health.isError && <LoadFailure title={t('health.loadFailed')} onRetry={refresh} />}
      {health.isSuccess && <HealthPanels health={health.data} />}
      <InstallationAudit />
    </Page>
  );
}
