import type { NoticeReason } from '@thrum/domain';
import type { DeliveryState } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Json, OfCompany } from './column-types.ts';

export interface NotifyTables {
  channels: OfCompany & {
    uuid: string;
    settings: Json;
    /** Sealed JSON. */
    secrets: string;
  };
  notices: { channel_id: number; alarm_id: number; reason: NoticeReason; due: number };
  deliveries: OfCompany & {
    uuid: string;
    channel_id: number;
    /** A mail has a row for each, so that one bad address holds up no other. */
    recipient: string | null;
    reason: NoticeReason | 'test';
    title: string;
    /** This and `next_attempt` are null once it is no longer pending. */
    message: Json | null;
    next_attempt: number | null;
    created: number;
    expires: number;
    state: DeliveryState;
    attempts: Generated<number>;
    /** The same words in each language. */
    problem: Json | null;
  };
}
