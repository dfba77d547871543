import { useQuery } from '@tanstack/react-query';
import type { Rejections } from '@thrum/protocol';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { Bounded } from '../../ui/bounded.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

const ROWS_PER_STEP = 10;

function RejectionList({ rejections }: Pick<Rejections, 'rejections'>): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Bounded items={rejections} step={ROWS_PER_STEP}>
      {(shown) => (
        <ol className="rejections">
          {shown.map(({ time, topic, reason, payload }, index) => (
            <li key={index}>
              <p>
                <strong>{reason}</strong>
                <span>{formatTime(time, timeZone)}</span>
              </p>
              <code>{topic}</code>
              <code>{payload}</code>
            </li>
          ))}
        </ol>
      )}
    </Bounded>
  );
}

export function RejectionsSection(): ReactElement {
  const { t } = useTranslation();
  const { data, isPending, isError, errorUpdatedAt, refetch } = useQuery({
    queryKey: ['rejections'],
    queryFn: () => api<Rejections>('/api/v2/rejections'),
    gcTime: 0,
  });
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
            {t('rejections.refresh')}
          </button>
        </div>
      )}
      {isError && <ErrorBanner key={errorUpdatedAt}>{t('rejections.failed')}</ErrorBanner>}
      {data && data.rejections.length > 0 && <RejectionList rejections={data.rejections} />}
    </SettingsSection>
  );
}
