import type { Summary } from '@thrum/domain';
import type { GatewayState, Role } from '@thrum/protocol';
import type { Generated } from 'kysely';

/** SQLite has no booleans. */
export type Flag = 0 | 1;

interface OfCompany {
  id: Generated<number>;
  company_id: number;
}

/** Times are Unix milliseconds throughout. */
export interface Tables {
  installation: { name: string; value: string };
  companies: {
    id: Generated<number>;
    uuid: string;
    key: string;
    token: string;
    name: string;
    time_zone: string | null;
    rejected_count: Generated<number>;
  };
  users: { id: Generated<number>; uuid: string; username: string; password_hash: string; superadmin: Flag };
  memberships: { user_id: number; company_id: number; role: Role };
  sessions: {
    id: Generated<number>;
    user_id: number;
    token_hash: string;
    token_expires: number;
    refresh_hash: string;
    refresh_expires: number;
  };
  areas: OfCompany & { uuid: string; name: string };
  gateways: OfCompany & {
    code: string;
    name: string;
    area_id: number | null;
    status: GatewayState['status'];
    clock: Generated<GatewayState['clock']>;
    use_arrival_time: Generated<Flag>;
  };
  gateway_credentials: OfCompany & {
    uuid: string;
    name: string;
    username: string;
    password_hash: string;
    gateway_code: string | null;
    created: number;
  };
  sensors: OfCompany & { code: string; name: string; gateway_id: number | null };
  series: OfCompany & { sensor_id: number; parameter: string };
  journal: OfCompany & { sensor_group: number; minute: number; entries: Uint8Array };
  minute_buckets: Summary & { series_id: number; samples: Uint8Array };
  hour_buckets: Summary & { series_id: number };
  latest_readings: {
    series_id: number;
    time: number;
    value: number;
    fresh_until: number;
    interval_ms: number | null;
  };
  rejections: {
    id: Generated<number>;
    /** Null for a message on an outside broker whose topic names no company. */
    company_id: number | null;
    time: number;
    topic: string;
    reason: string;
    payload: string;
  };
  delivery_receipts: { sequence: number; receipts: Uint8Array };
}
