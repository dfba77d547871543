import { groupBy, msg, type Language, type Translatable } from '@thrum/domain';
import {
  MAX_ALARMS_PER_SECTION,
  REPORT_SECTIONS,
  type Report,
  type ReportLine,
  type ReportSection,
} from '@thrum/protocol';
import { DateTime } from 'luxon';
import { describeAlarm, SEVERITY_NAMES, subjectOf } from '../notify/index.ts';
import { toSingleLine, translate } from '../platform/index.ts';

const SECTIONS: Record<ReportSection, Translatable> = {
  standing: msg('server-mail:report.section.standing'),
  new: msg('server-mail:report.section.new'),
  worsened: msg('server-mail:report.section.worsened'),
  repaired: msg('server-mail:report.section.repaired'),
  silent: msg('server-mail:report.section.silent'),
  shelved: msg('server-mail:report.section.shelved'),
};

/** A report is plain text, so that nothing a user has typed can become markup. */
export function writeReport(
  report: Report,
  language: Language,
  link: string,
): { subject: string; text: string } {
  const zone = report.time_zone ?? 'UTC';
  const at = (time: number): string => DateTime.fromMillis(time, { zone }).toFormat('dd-MM-yyyy HH:mm');
  const all = report.areas.flatMap(({ lines }) => lines);

  function lineOf({ alarm, alarms, time, comment }: ReportLine): string {
    const parts = [
      alarm.machine?.name,
      subjectOf(alarm, language),
      `${translate(SEVERITY_NAMES[alarm.severity], language)}: ${describeAlarm(alarm, language)}`,
      at(time),
      alarms > 1 && translate(msg('server-mail:report.alarmCount', { count: alarms }), language),
      comment,
    ];
    return `- ${toSingleLine(parts.filter(Boolean).join(' · '))}`;
  }

  const subject = toSingleLine(
    translate(
      msg('server-mail:report.subject', {
        company: report.company,
        from: at(report.from),
        to: at(report.to),
        timeZone: zone,
      }),
      language,
    ),
  );
  const totals = REPORT_SECTIONS.map(
    (section) =>
      `${translate(SECTIONS[section], language)} ${all.filter((line) => line.section === section).length}`,
  );
  const paragraphs = [
    subject,
    all.length > 0 ? totals.join(' · ') : translate(msg('server-mail:report.empty'), language),
    ...report.incomplete.map((section) =>
      translate(
        msg('server-mail:report.incompleteSection', {
          section: SECTIONS[section],
          max: MAX_ALARMS_PER_SECTION,
        }),
        language,
      ),
    ),
    ...report.areas.flatMap(({ area, lines }) => [
      `== ${toSingleLine(area?.name ?? translate(msg('server-mail:report.unassignedArea'), language))} ==`,
      ...[...groupBy(lines, ({ section }) => section)].map(([section, some]) =>
        [translate(SECTIONS[section], language), ...some.map(lineOf)].join('\n'),
      ),
    ]),
    link,
  ];
  return { subject, text: `${paragraphs.join('\n\n')}\n` };
}
