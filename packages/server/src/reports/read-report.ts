import { groupBy, isWorse, MINUTE_MS } from '@thrum/domain';
import {
  LONGEST_SHELF_MINUTES,
  MOST_ALARMS_PER_SECTION,
  REPORT_SECTIONS,
  type Alarm,
  type Report,
  type ReportLine,
  type ReportPeriod,
  type ReportSection,
} from '@thrum/protocol';
import { sql, type RawBuilder } from 'kysely';
import type { LiveStore } from '../live/live-store.ts';
import type { Queries } from '../platform/database/database.ts';
import { readAlarms } from '../alarms/read-alarms.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** Which steps of a timeline, `step`, put their alarm in each section. */
function stepsOf(section: ReportSection, { from, to }: ReportPeriod): RawBuilder<unknown> {
  const during = sql`step.time >= ${from} and step.time < ${to}`;
  const endedBefore = (types: string[]): RawBuilder<unknown> => sql`exists (
    select 1 from alarm_events as later
    where later.alarm_id = step.alarm_id and later.id > step.id and later.time < ${from} and later.type in (${sql.join(types)}))`;
  const lastTurn = sql`(select turn.type from alarm_events as turn
    where turn.alarm_id = step.alarm_id and turn.time < ${to} and turn.type in ('raised', 'worsened', 'recurred', 'cleared', 'closed')
    order by turn.id desc limit 1)`;
  // Late readings date an alarm before the step that records it. If it is over by the end, it is listed as new.
  const stands = sql`step.type = 'raised' and alarms.raised < ${from} and step.time < ${to}
    and (alarms.cleared is null or alarms.cleared >= ${to}) and ${lastTurn} not in ('cleared', 'closed')`;
  return {
    standing: sql`alarms.kind <> 'silent' and ${stands}`,
    new: sql`${during} and step.type = 'raised' and alarms.kind <> 'silent' and not (${stands})`,
    worsened: sql`${during} and step.type = 'worsened'`,
    repaired: sql`${during} and step.type = 'closed' and step.detail = 'repaired'`,
    silent: sql`alarms.kind = 'silent' and (alarms.cleared is null or alarms.cleared >= ${from})
      and step.type in ('raised', 'recurred') and step.time < ${to} and not ${endedBefore(['cleared', 'closed'])}`,
    shelved: sql`step.time >= ${from - LONGEST_SHELF_MINUTES * MINUTE_MS} and step.time < ${to}
      and case when step.type = 'shelved' then cast(step.detail as bigint) else 0 end > ${from}
      and not ${endedBefore(['shelved', 'unshelved', 'worsened', 'closed'])}`,
  }[section];
}

/** A sensor on no machine counts as one, and so do a gateway and a broker. */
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
      select max(step.id) from alarm_events as step join alarms on alarms.id = step.alarm_id
      where step.company_id = ${companyId} and alarms.company_id = ${companyId} and ${stepsOf(section, period)}
      group by step.alarm_id)
    order by id desc limit ${MOST_ALARMS_PER_SECTION + 1}`.execute(queries);
  const steps = new Map(rows.slice(0, MOST_ALARMS_PER_SECTION).map((step) => [step.alarm_id, step]));
  const alarms = await readAlarms(queries, companyId, {
    ids: [...steps.keys()],
    limit: MOST_ALARMS_PER_SECTION,
    live,
  });

  const lines = [...groupBy(alarms, machineOf).values()].flatMap((ofMachine): ReportLine[] => {
    const alarm = ofMachine.reduce((worst, one) => (isWorse(one.severity, worst.severity) ? one : worst));
    const step = steps.get(alarm.id);
    if (!step) return [];
    const time = section === 'standing' || section === 'new' ? alarm.raised : step.time;
    return [{ section, alarm, alarms: ofMachine.length, time, comment: step.comment }];
  });
  const rank = ({ alarm }: ReportLine): number => Number(alarm.severity !== 'critical');
  return {
    lines: lines.sort((a, b) => rank(a) - rank(b) || a.time - b.time),
    isComplete: rows.length === steps.size,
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
