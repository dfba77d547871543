import './report.css';
import { useQuery } from '@tanstack/react-query';
import type { Report } from '@thrum/protocol';
import { Mail, Printer } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../lib/api.ts';
import { reaches, useMembership } from '../../lib/session.ts';
import { serverNow } from '../../live/server-clock.ts';
import { DialogButton } from '../../ui/modal-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { MailModal } from './mail-modal.tsx';
import { PeriodControls } from './period-controls.tsx';
import { periodIn } from './period.ts';
import { ReportSheet } from './report-sheet.tsx';

export function ReportPage(): ReactElement {
  const { t } = useTranslation(['report', 'common']);
  const membership = useMembership();
  const [query, setQuery] = useSearchParams();
  const period = useMemo(() => periodIn(query, serverNow()), [query]);
  const { data, isError, refetch } = useQuery({
    queryKey: ['report', membership?.key, period],
    queryFn: () => api<Report>(`/api/v2/report?from=${period.from}&to=${period.to}`),
    gcTime: 0,
  });

  return (
    <Page
      title={t('common:pageName.report')}
      subtitle={t('lead')}
      actions={
        <>
          {reaches(membership?.role, 'operator') && (
            <DialogButton icon={Mail} label={t('mail.button')}>
              {(close) => <MailModal period={period} onClose={close} />}
            </DialogButton>
          )}
          <button type="button" className="button primary" disabled={!data} onClick={() => print()}>
            <Printer />
            {t('print')}
          </button>
        </>
      }
    >
      <PeriodControls
        period={period}
        onChange={({ from, to }) => setQuery({ from: String(from), to: String(to) }, { replace: true })}
      />
      {data ? (
        <ReportSheet report={data} />
      ) : isError ? (
        <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />
      ) : (
        <Skeleton blocks={2} />
      )}
    </Page>
  );
}
