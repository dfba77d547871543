/**
 * Why an incident was closed. Recording a repair gives `repaired`, and deleting its sensor or broker `removed`. A silent
 * sensor's alarm is `superseded` when its whole gateway turns out to have failed.
 */
export const CHOSEN_CAUSES = [
  'process',
  'sensor-fault',
  'wrong-limit',
  'planned',
  'no-fault-found',
  'other',
] as const;
export const ALARM_CAUSES = [...CHOSEN_CAUSES, 'repaired', 'removed', 'superseded'] as const;
export type AlarmCause = (typeof ALARM_CAUSES)[number];

export const ALARM_EVENTS = [
  'raised',
  'worsened',
  'cleared',
  'recurred',
  'acknowledged',
  'shelved',
  'unshelved',
  'assigned',
  'taken-out',
  'put-back',
  'commented',
  'closed',
] as const;
export type AlarmEventType = (typeof ALARM_EVENTS)[number];

/** Besides a state: `open` is any but closed, `active` any whose condition still holds, and `unanswered` unacknowledged or returned. */
export const ALARM_VIEWS = ['open', 'active', 'unanswered'] as const;

export const LONGEST_SHELF_MINUTES = 30 * 24 * 60;
