import type { NotificationReason } from '@thrum/domain';
import type { DeliveryState } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Flag, Json, OfCompany } from '../column-types.ts';

/** Every time but `created` is on the running clock. */
export interface NotifyTables {
  channels: OfCompany & {
    uuid: string;
    settings: Json;
    /** The secrets are sealed JSON. */
    secrets: string;
    /** The receiver has asked to be sent nothing before this time. */
    paused_until: Generated<number>;
  };
  notices: { channel_id: number; alarm_id: number; reason: NotificationReason; due: number };
  deliveries: OfCompany & {
    uuid: string;
    channel_id: number;
    /** A mail has a row for each recipient, so that one bad address holds up no other. */
    recipient: string | null;
    reason: NotificationReason | 'test';
    title: string;
    /** This and `next_attempt` are null once the delivery is no longer pending. */
    message: Json | null;
    next_attempt: number | null;
    created: number;
    queued: Generated<number>;
    expires: number;
    /** An attempt is under way, and `next_attempt` is the end of its lease. */
    leased: Generated<Flag>;
    /** This is the id of the alarm event that was newest when the message was written. */
    last_event: number | null;
    state: DeliveryState;
    attempts: Generated<number>;
    /** This JSON holds the problem in each language. */
    problem: Json | null;
  };
}
