import { groupBy, isWorse, MINUTE_MS } from '@thrum/domain';
import {
  MAX_SHELVE_MINUTES,
  MAX_ALARMS_PER_SECTION,
  REPORT_SECTIONS,
  type Alarm,
  type Report,
  type ReportLine,
  type ReportPeriod,
  type ReportSection,
} from '@thrum/protocol';
import { sql, type RawBuilder } from 'kysely';
import { readAlarms } from '../alarms/index.ts';
import type { LiveStore } from '../live/index.ts';
import type { Queries } from '../platform/index.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** An alarm is in a section if an `entry` of its timeline meets this condition. */
function sectionCondition(section: ReportSection, { from, to }: ReportPeriod): RawBuilder<unknown> {
  const during = sql`entry.time >= ${from} and entry.time < ${to}`;
  const endedBefore = (types: string[]): RawBuilder<unknown> => sql`exists (
    select 1 from alarm_events as later
    where later.alarm_id = entry.alarm_id and later.id > entry.id and later.time < ${from} and later.type in (${sql.join(types)}))`;
  const lastChange = sql`(select previous.type from alarm_events as previous
    where previous.alarm_id = entry.alarm_id and previous.time < ${to} and previous.type in ('raised', 'worsened', 'recurred', 'cleared', 'closed')
    order by previous.id desc limit 1)`;
  // An alarm from late readings is dated before the entry that records it. If it has cleared by the period's end, it is listed
  // as new.
  const isStanding = sql`entry.type = 'raised' and alarms.raised < ${from} and entry.time < ${to}
    and (alarms.cleared is null or alarms.cleared >= ${to}) and ${lastChange} not in ('cleared', 'closed')`;
  return {
    standing: sql`alarms.kind <> 'silent' and ${isStanding}`,
    new: sql`${during} and entry.type = 'raised' and alarms.kind <> 'silent' and not (${isStanding})`,
    worsened: sql`${during} and entry.type = 'worsened'`,
    repaired: sql`${during} and entry.type = 'closed' and entry.detail = 'repaired'`,
    silent: sql`alarms.kind = 'silent' and (alarms.cleared is null or alarms.cleared >= ${from})
      and entry.type in ('raised', 'recurred') and entry.time < ${to} and not ${endedBefore(['cleared', 'closed'])}`,
    shelved: sql`entry.time >= ${from - MAX_SHELVE_MINUTES * MINUTE_MS} and entry.time < ${to}
      and case when entry.type = 'shelved' then cast(entry.detail as bigint) else 0 end > ${from}
      and not ${endedBefore(['shelved', 'unshelved', 'worsened', 'closed'])}`,
  }[section];
}

/** A sensor that is on no machine counts as a machine, and so do a gateway and a broker. */
const machineOf = ({ machine, sensor, gateway, broker }: Alarm): string =>
  JSON.stringify(machine?.uuid ?? [sensor, sensor ?? gateway, broker]);

async function readSection(
  queries: Queries,
  companyId: number,
  section: ReportSection,
  period: ReportPeriod,
  live: LiveStore,
): Promise<{ lines: ReportLine[]; isComplete: boolean }> {
  const { rows } = await sql<{ alarm_id: number; time: number; comment: string }>`
    select alarm_id, time, comment from alarm_events where id in (
      select max(entry.id) from alarm_events as entry join alarms on alarms.id = entry.alarm_id
      where entry.company_id = ${companyId} and alarms.company_id = ${companyId} and ${sectionCondition(section, period)}
      group by entry.alarm_id)
    order by id desc limit ${MAX_ALARMS_PER_SECTION + 1}`.execute(queries);
  const entries = new Map(rows.slice(0, MAX_ALARMS_PER_SECTION).map((entry) => [entry.alarm_id, entry]));
  const alarms = await readAlarms(queries, companyId, {
    ids: [...entries.keys()],
    limit: MAX_ALARMS_PER_SECTION,
    live,
  });

  const lines = [...groupBy(alarms, machineOf).values()].flatMap((ofMachine): ReportLine[] => {
    const alarm = ofMachine.reduce((worst, one) => (isWorse(one.severity, worst.severity) ? one : worst));
    const entry = entries.get(alarm.id);
    if (!entry) return [];
    const time = section === 'standing' || section === 'new' ? alarm.raised : entry.time;
    return [{ section, alarm, alarms: ofMachine.length, time, comment: entry.comment }];
  });
  const rank = ({ alarm }: ReportLine): number => Number(alarm.severity !== 'critical');
  return {
    lines: lines.sort((a, b) => rank(a) - rank(b) || a.time - b.time),
    isComplete: rows.length === entries.size,
  };
}

export async function readReport(
  queries: Queries,
  companyId: number,
  period: ReportPeriod,
  live: LiveStore,
): Promise<Report> {
  const { name, time_zone } = await queries
    .selectFrom('companies')
    .select(['name', 'time_zone'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const lines: ReportLine[] = [];
  const incomplete: ReportSection[] = [];
  for (const section of REPORT_SECTIONS) {
    const found = await readSection(queries, companyId, section, period, live);
    lines.push(...found.lines);
    if (!found.isComplete) incomplete.push(section);
  }
  const areas = [...groupBy(lines, ({ alarm }) => alarm.area?.uuid).values()]
    .map((ofArea) => ({ area: ofArea[0]?.alarm.area ?? null, lines: ofArea }))
    .sort(
      (a, b) => Number(!a.area) - Number(!b.area) || collator.compare(a.area?.name ?? '', b.area?.name ?? ''),
    );
  return { company: name, time_zone, from: period.from, to: period.to, areas, incomplete };
}
