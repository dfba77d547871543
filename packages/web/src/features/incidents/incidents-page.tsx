import './incidents.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCompany } from '../../lib/company-query.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { type Concern, worstFirst } from '../../live/concern.ts';
import { useLive } from '../../live/live-store.ts';
import { AuditList } from '../../ui/audit-list.tsx';
import { FaultRows } from '../../ui/fault-list.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useIncidentTexts } from './texts.ts';

/** A sensor that fell silent while over a limit stays with those that are over one. */
const GROUPS: Record<'over' | 'silent', (Concern | undefined)[]> = {
  over: ['Unsatisfactory', 'stale-Unsatisfactory', 'Satisfactory', 'stale-Satisfactory'],
  silent: ['stale'],
};

function Group({ kind }: { kind: keyof typeof GROUPS }): ReactElement {
  const text = useIncidentTexts();
  const concerns = useLive((state) => state.concerns);
  const sensors = usePlant().sensors.filter(({ code }) => GROUPS[kind].includes(concerns.get(code)));
  return (
    <section className="incident-group" data-incidents={kind}>
      <h2>
        {text(kind)} <span>{sensors.length}</span>
      </h2>
      {sensors.length > 0 ? (
        <FaultRows sensors={worstFirst(sensors, concerns)} />
      ) : (
        <p className="panel">{text(kind === 'over' ? 'noneOver' : 'noneSilent')}</p>
      )}
    </section>
  );
}

export function IncidentsPage(): ReactElement {
  const { t } = useTranslation();
  const text = useIncidentTexts();
  const company = useCompany();
  return (
    <Page title={t('nav.incidents')} subtitle={text('lead')}>
      <Group kind="over" />
      <Group kind="silent" />
      <section className="incident-group">
        <h2>{text('events')}</h2>
        <div className="panel">
          {company.data ? (
            <AuditList entries={company.data.events} />
          ) : (
            <LoadFailure title={text('eventsFailed')} onRetry={() => void company.refetch()} />
          )}
        </div>
      </section>
    </Page>
  );
}
