import type { MappingKind } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Flag, Json, OfCompany } from '../column-types.ts';

export interface IngestTables {
  mappings: OfCompany & {
    uuid: string;
    /** Null for the installation's broker. */
    broker_id: number | null;
    preset: MappingKind;
    topic: string;
    options: Json;
    created: number;
  };
  /** The topics of the shared outside broker that are one company's. One made `for_watch` ends with it. */
  topic_grants: OfCompany & { uuid: string; topic: string; created: number; for_watch: Generated<Flag> };
  /** Those to ask for a birth after a restart. `node` is group/edge. */
  sparkplug_nodes: { mapping_id: number; node: string };
  /** The last message on each of a company's recent topics. */
  raw_messages: {
    company_id: number;
    topic: string;
    time: number;
    payload: Uint8Array;
    cut: Flag;
    was_read: Flag;
    gateway_code: string | null;
    /** These two may name a record that is gone. */
    credential_id: number | null;
    broker_id: number | null;
  };
  /** `counted` messages came after `counted_since`. */
  gateway_traffic: {
    gateway_id: number;
    last_seen: number;
    counted_since: number;
    counted: number;
    clock_error_ms: number | null;
    rejected: number;
  };
  rejections: {
    id: Generated<number>;
    /** Null for a message on an outside broker whose topic names no company. */
    company_id: number | null;
    time: number;
    topic: string;
    /** JSON: the same words in each language. */
    reason: string;
    payload: string;
    gateway_code: string | null;
  };
  /** A company's own brokers. `secrets` is sealed. */
  brokers: OfCompany & { uuid: string; settings: Json; secrets: string };
  /** `broker_id` is 0 for the installation's broker. */
  delivery_receipts: { broker_id: number; sequence: number; receipts: Uint8Array };
}
