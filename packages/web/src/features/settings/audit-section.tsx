import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAuditLog } from '../../api/companies.ts';
import { AuditList } from '../../components/audit-list.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

export function AuditSection(): ReactElement {
  const { t } = useTranslation('settings');
  const log = useAuditLog();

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
