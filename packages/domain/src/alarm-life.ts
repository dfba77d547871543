import { HOUR_MS } from './reading-time.ts';

export const ALARM_KINDS = ['limit', 'silent', 'early-warning', 'storage'] as const;
export type AlarmKind = (typeof ALARM_KINDS)[number];

/** The milder first. */
export const SEVERITIES = ['warning', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** As in ISA-18.2. `returned` is back to normal but not yet acknowledged. */
export const ALARM_STATES = [
  'unacknowledged',
  'acknowledged',
  'returned',
  'shelved',
  'out-of-service',
  'closed',
] as const;
export type AlarmState = (typeof ALARM_STATES)[number];

/** What has happened to an alarm, and when. */
export interface AlarmFacts {
  severity: Severity;
  cleared: number | null;
  acknowledged: number | null;
  shelvedUntil: number | null;
}

export const SAME_FAULT_WITHIN_MS = HOUR_MS;

export const isWorse = (one: Severity, than: Severity | null): boolean =>
  SEVERITIES.indexOf(one) > (than ? SEVERITIES.indexOf(than) : -1);

export function alarmState(
  { cleared, acknowledged, shelvedUntil }: AlarmFacts,
  outOfService: boolean,
  now: number,
): AlarmState {
  if (cleared !== null && acknowledged !== null) return 'closed';
  if (outOfService) return 'out-of-service';
  if (shelvedUntil !== null && now < shelvedUntil) return 'shelved';
  if (cleared !== null) return 'returned';
  return acknowledged === null ? 'unacknowledged' : 'acknowledged';
}

/**
 * One fault, one alarm: what a condition means for the last alarm of its kind and place. It recurs in that
 * alarm while that is shelved, or has only just cleared and has not been seen. Only `raised` and `worsened` are news.
 */
export function outcomeOf(
  last: AlarmFacts | undefined,
  severity: Severity,
  now: number,
): 'raised' | 'worsened' | 'recurred' | 'unchanged' {
  if (!last) return 'raised';
  const isShelved = last.shelvedUntil !== null && now < last.shelvedUntil;
  const isOver =
    last.cleared !== null &&
    !isShelved &&
    (last.acknowledged !== null || now - last.cleared > SAME_FAULT_WITHIN_MS);
  if (isOver) return 'raised';
  if (isWorse(severity, last.severity)) return 'worsened';
  return last.cleared === null ? 'unchanged' : 'recurred';
}
