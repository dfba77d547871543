import type { AlarmKind, Severity } from '@thrum/domain';
import type { AlarmCause, AlarmEventType } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { OfCompany } from '../column-types.ts';

export interface AlarmTables {
  alarms: OfCompany & {
    /** Kind, place and parameter in one text. A subject has at most one active alarm. */
    subject: string;
    kind: AlarmKind;
    sensor_id: number | null;
    gateway_id: number | null;
    /** For a lost broker, its id, or 0 for the installation's. */
    broker_id: number | null;
    /** The broker's name when the alarm was raised, for after it has been deleted. */
    broker_name: string | null;
    parameter: string | null;
    severity: Severity;
    value: number | null;
    bound: number | null;
    /** The reading that has been furthest beyond the bound, on the side of `value`. */
    worst: number | null;
    /** How long it must be normal to clear, where wavering has made that more than the off delay. */
    hold_ms: Generated<number>;
    raised: number;
    /** When it was raised or last worsened. */
    changed: number;
    cleared: number | null;
    acknowledged: number | null;
    acknowledged_by: string | null;
    shelved_until: number | null;
    assignee_id: number | null;
    cause: AlarmCause | null;
    closed: number | null;
  };
  alarm_events: OfCompany & {
    alarm_id: number;
    time: number;
    type: AlarmEventType;
    actor: string | null;
    comment: Generated<string>;
    detail: Generated<string>;
  };
}
