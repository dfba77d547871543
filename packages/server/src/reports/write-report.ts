import { groupBy, say, type Language, type Words } from '@thrum/domain';
import {
  MOST_ALARMS_PER_SECTION,
  REPORT_SECTIONS,
  type Report,
  type ReportLine,
  type ReportSection,
} from '@thrum/protocol';
import { DateTime } from 'luxon';
import { describe, SEVERITY_NAMES, subjectOf } from '../notify/alarm-words.ts';
import { toSingleLine } from '../platform/single-line.ts';

const TITLE = say('Machine report', 'Laporan mesin', '設備レポート');
const SECTIONS: Record<ReportSection, Words> = {
  standing: say('Still active', 'Masih berlangsung', '継続中'),
  new: say('New', 'Baru', '新規'),
  worsened: say('Worsened', 'Memburuk', '悪化'),
  repaired: say('Repaired', 'Diperbaiki', '修理済み'),
  silent: say('Silent', 'Tanpa data', 'データ途絶'),
  shelved: say('Shelved', 'Ditangguhkan', '一時保留'),
};
const UNASSIGNED = say('Unassigned', 'Belum ditempatkan', '未割り当て');
const NOTHING = say('Nothing to report.', 'Tidak ada yang perlu dilaporkan.', '報告事項はありません。');
const ALARMS = say('alarms', 'alarm', '件');
const INCOMPLETE = say(
  `only the newest ${MOST_ALARMS_PER_SECTION} alarms are included.`,
  `hanya ${MOST_ALARMS_PER_SECTION} alarm terbaru yang disertakan.`,
  `最新の ${MOST_ALARMS_PER_SECTION} 件のみを含みます。`,
);

/** Plain text only, so that nothing a user has typed can become markup. */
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
      `${SEVERITY_NAMES[alarm.severity][language]}: ${describe(alarm, language)}`,
      at(time),
      alarms > 1 && `${alarms} ${ALARMS[language]}`,
      comment,
    ];
    return `- ${toSingleLine(parts.filter(Boolean).join(' · '))}`;
  }

  const subject = toSingleLine(
    `${TITLE[language]}: ${report.company}, ${at(report.from)} – ${at(report.to)} (${zone})`,
  );
  const totals = REPORT_SECTIONS.map(
    (section) => `${SECTIONS[section][language]} ${all.filter((line) => line.section === section).length}`,
  );
  const paragraphs = [
    subject,
    all.length > 0 ? totals.join(' · ') : NOTHING[language],
    ...report.incomplete.map((section) => `${SECTIONS[section][language]}: ${INCOMPLETE[language]}`),
    ...report.areas.flatMap(({ area, lines }) => [
      `== ${toSingleLine(area?.name ?? UNASSIGNED[language])} ==`,
      ...[...groupBy(lines, ({ section }) => section)].map(([section, some]) =>
        [SECTIONS[section][language], ...some.map(lineOf)].join('\n'),
      ),
    ]),
    link,
  ];
  return { subject, text: `${paragraphs.join('\n\n')}\n` };
}
