// All companies share the disk, so each gets its own alarm for it. The alarm's value is the days of room that are left.
import { diskSeverity, isWorse, type Severity } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import type { AlarmNews } from './alarm-change.ts';
import { saveAlarmChanges } from './save-changes.ts';

interface DiskAlarm {
  companyId: number;
  /** These are null for a company with no active disk alarm. */
  id: number | null;
  severity: Severity | null;
  value: number | null;
}

export function readDiskAlarms(queries: Queries): Promise<DiskAlarm[]> {
  return queries
    .selectFrom('companies')
    .leftJoin('alarms', (join) =>
      join.onRef('company_id', '=', 'companies.id').on('kind', '=', 'storage').on('cleared', 'is', null),
    )
    .select(['companies.id as companyId', 'alarms.id', 'severity', 'value'])
    .where('erasing', '=', 0)
    .execute();
}

/** `days` is 0 for a full disk, and null for one with room to spare. */
export function isOutdated({ id, severity, value }: DiskAlarm, days: number | null): boolean {
  const wanted = diskSeverity(days, id !== null);
  return wanted === null ? id !== null : isWorse(wanted, severity) || value !== days;
}

export async function saveDiskAlarm(
  queries: Queries,
  { companyId, id }: DiskAlarm,
  days: number | null,
): Promise<AlarmNews[]> {
  const severity = diskSeverity(days, id !== null);
  const news = await saveAlarmChanges(
    queries,
    [{ companyId, kind: 'storage', severity, value: days ?? 0 }],
    Date.now(),
  );
  if (days !== null)
    await queries
      .updateTable('alarms')
      .set({ value: days })
      .where('id', '=', news[0]?.alarmId ?? id)
      .execute();
  return news;
}
