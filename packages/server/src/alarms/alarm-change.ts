import type { AlarmKind, Parameter, Severity } from '@thrum/domain';
import type { AlarmEventType } from '@thrum/protocol';
import type { Gateway } from '../pipeline/state/plant-state.ts';

/** What an alarm is about. It holds the records themselves, since one found in this batch has no id until the commit. */
export interface Subject {
  companyId: number;
  kind: AlarmKind;
  sensor?: { id: number };
  gateway?: Gateway;
  /** The id 0 is the installation's broker, which has no name. */
  broker?: { id: number; name: string | null };
  parameter?: Parameter;
}

/** A condition has begun or worsened, or with a severity of null has ended. Saying so twice changes nothing. */
export interface AlarmChange extends Subject {
  severity: Severity | null;
  value?: number;
  /** The limit, or the baseline, that the value is held against. */
  bound?: number;
  /** The reading that has been furthest beyond the bound. */
  worst?: number;
  /** When the reading was taken, if it came too late to be live. The alarm is then dated by it. */
  time?: number | undefined;
  /** Only `worst` has changed, and the severity says nothing. Screens are not told of a quiet update. */
  update?: 'quiet' | 'announced';
  /** A limit alarm's lengthened off delay, kept so that a restart does not shorten it. */
  holdMs?: number;
  /** The condition has not ended, but another alarm now stands for it, so this one is closed. */
  isSuperseded?: true;
}

/** What a change did to the stored alarms. */
export interface AlarmNews {
  companyId: number;
  alarmId: number;
  type: Extract<AlarmEventType, 'raised' | 'worsened' | 'recurred' | 'cleared'>;
  /** The alarm was acknowledged or shelved until it worsened. */
  wasAnswered?: boolean;
}

export function subjectKey({
  kind,
  sensor,
  gateway,
  broker,
  parameter = '',
}: Omit<Subject, 'companyId'>): string {
  const key = `${kind}/${sensor?.id ?? ''}/${gateway?.id ?? ''}/${parameter}`;
  return broker?.id ? `${key}/${broker.id}` : key;
}
