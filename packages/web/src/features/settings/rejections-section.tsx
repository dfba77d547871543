import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRejections } from '../../api/gateways.ts';
import { RejectionList } from '../../components/rejection-list.tsx';
import { ErrorBanner } from '../../ui/banner.tsx';
import { Skeleton } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

export function RejectionsSection(): ReactElement {
  const { t } = useTranslation(['gateways', 'common']);
  const { data, isPending, isError, errorUpdatedAt, refetch } = useRejections();
  return (
    <SettingsSection title={t('rejections.title')} lead={t('rejections.lead')}>
      {isPending ? (
        <Skeleton blocks={1} />
      ) : (
        <div className="rejections-summary">
          <p>
            {data && (data.total === 0 ? t('rejections.none') : t('rejections.total', { count: data.total }))}
          </p>
          <button type="button" className="button" onClick={() => void refetch()}>
            <RefreshCw />
            {t('common:refresh')}
          </button>
        </div>
      )}
      {isError && <ErrorBanner key={errorUpdatedAt}>{t('rejections.loadFailed')}</ErrorBanner>}
      {data && <RejectionList rejections={data.rejections} offersMapping />}
    </SettingsSection>
  );
}
