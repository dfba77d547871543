import { useInfiniteQuery } from '@tanstack/react-query';
import type { AuditLog } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { AuditList } from '../../ui/audit-list.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';

const ENTRIES_PER_PAGE = 15;

export function AuditSection(): ReactElement {
  const { t } = useTranslation('settings');
  const log = useInfiniteQuery({
    queryKey: ['audit'],
    queryFn: ({ pageParam }) =>
      api<AuditLog>(`/api/v2/audit?limit=${ENTRIES_PER_PAGE}${pageParam ? `&before=${pageParam}` : ''}`),
    initialPageParam: 0,
    getNextPageParam: (page) => page.next,
    gcTime: 0,
  });

  return (
    <SettingsSection title={t('section.audit')} lead={t('audit.lead')}>
      {log.isPending && <Skeleton blocks={1} />}
      {log.data && <AuditList entries={log.data.pages.flatMap((page) => page.entries)} />}
      {log.isError && <LoadFailure title={t('audit.loadFailed')} onRetry={() => void log.refetch()} />}
      {log.hasNextPage && (
        <button
          type="button"
          className="button show-more"
          disabled={log.isFetching}
          onClick={() => void log.fetchNextPage()}
        >
          {t('audit.showOlder')}
        </button>
      )}
    </SettingsSection>
  );
}
