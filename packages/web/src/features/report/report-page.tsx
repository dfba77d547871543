import './report.css';
import { Mail, Printer } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useReport } from '../../api/reports.ts';
import { Page } from '../../components/page.tsx';
import { serverNow } from '../../live/live-store.ts';
import { hasRole, useMembership } from '../../state/session.ts';
import { DialogButton } from '../../ui/modal.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { MailModal } from './mail-modal.tsx';
import { PeriodControls, readPeriod } from './period-controls.tsx';
import { ReportSheet } from './report-sheet.tsx';

export function ReportPage(): ReactElement {
  const { t } = useTranslation(['report', 'common']);
  const membership = useMembership();
  const [query, setQuery] = useSearchParams();
  const period = useMemo(() => readPeriod(query, serverNow()), [query]);
  const { data, isError, refetch } = useReport(period);

  return (
    <Page
      title={t('common:pageName.report')}
      subtitle={t('lead')}
      actions={
        <>
          {hasRole(membership?.role, 'operator') && (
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
