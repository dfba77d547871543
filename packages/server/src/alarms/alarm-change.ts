import type { AlarmKind, Parameter, Severity } from '@thrum/domain';
import type { AlarmEventType } from '@thrum/protocol';

/** What an alarm is about. It holds the records themselves, since one found in this batch has no id until the commit. */
export interface Subject {
  companyId: number;
  kind: AlarmKind;
  sensor?: { id: number };
  gateway?: { id: number };
  parameter?: Parameter;
}

/** A condition has begun or worsened, or with a severity of null has ended. Saying so twice changes nothing. */
export interface AlarmChange extends Subject {
  severity: Severity | null;
  value?: number;
  /** The limit, or the baseline, that the value is held against. */
  bound?: number;
  /** A limit alarm's lengthened off delay, kept so that a restart does not shorten it. */
  holdMs?: number;
}

/** What a change did to the stored alarms. */
export interface AlarmNews {
  companyId: number;
  alarmId: number;
  type: Extract<AlarmEventType, 'raised' | 'worsened' | 'recurred' | 'cleared'>;
}

export function subjectKey({ kind, sensor, gateway, parameter = '' }: Omit<Subject, 'companyId'>): string {
  return `${kind}/${sensor?.id ?? ''}/${gateway?.id ?? ''}/${parameter}`;
}
