import { MAX_ALARMS_PER_SECTION, type Report, REPORT_SECTIONS, type ReportLine } from '@thrum/protocol';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useLiveAlarmTexts } from '../../components/alarm-texts.ts';
import { StandingBadge } from '../../components/sensor-status.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { paths } from '../../routing/paths.ts';
import { Notice } from '../../ui/placeholders.tsx';

function Line({ line: { alarm, alarms, time, comment } }: { line: ReportLine }): ReactElement {
  const { t } = useTranslation('report');
  const timeZone = useTimeZone();
  const { subject, description, severity, state } = useLiveAlarmTexts(alarm);
  return (
    <li>
      <p>
        <Link to={`${paths.incidents}/${alarm.id}`}>{alarm.machine?.name ?? subject}</Link>
        {alarm.machine && <small>{subject}</small>}
      </p>
      <StandingBadge
        standing={alarm.severity === 'critical' ? 'Unsatisfactory' : 'Satisfactory'}
        label={severity}
      />
      <p>
        {description}
        {alarms > 1 && <small>{t('worstOf', { alarms })}</small>}
        {comment && <q>{comment}</q>}
      </p>
      <p>
        {formatTime(time, timeZone)}
        <small>{t('stateNow', { state })}</small>
      </p>
    </li>
  );
}

/** Only this part of the page is printed. */
export function ReportSheet({ report }: { report: Report }): ReactElement {
  const { t } = useTranslation(['report', 'status']);
  const timeZone = useTimeZone();
  const all = report.areas.flatMap(({ lines }) => lines);
  return (
    <article className="panel report-sheet">
      <header>
        <h2>{t('heading', { company: report.company })}</h2>
        <p>{`${formatTime(report.from, timeZone)} – ${formatTime(report.to, timeZone)} (${timeZone})`}</p>
      </header>
      <dl>
        {REPORT_SECTIONS.map((section) => (
          <div key={section}>
            <dt>{t(`section.${section}`)}</dt>
            <dd>{all.filter((line) => line.section === section).length}</dd>
          </div>
        ))}
      </dl>
      {report.incomplete.map((section) => (
        <p key={section} role="status">
          {t('incomplete', { section: t(`section.${section}`), most: MAX_ALARMS_PER_SECTION })}
        </p>
      ))}
      {all.length === 0 && (
        <Notice icon={ClipboardCheck} title={t('nothing')}>
          <p>{t('nothingLead')}</p>
        </Notice>
      )}
      {report.areas.map(({ area, lines }) => (
        <section key={area?.uuid ?? ''}>
          <h3>{area?.name ?? t('status:kind.unassigned')}</h3>
          {REPORT_SECTIONS.filter((section) => lines.some((line) => line.section === section)).map(
            (section) => (
              <div key={section} data-section={section}>
                <h4>{t(`section.${section}`)}</h4>
                <ul>
                  {lines
                    .filter((line) => line.section === section)
                    .map((line) => (
                      <Line key={line.alarm.id} line={line} />
                    ))}
                </ul>
              </div>
            ),
          )}
        </section>
      ))}
    </article>
  );
}
