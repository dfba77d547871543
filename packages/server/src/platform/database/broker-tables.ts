import type { Json, OfCompany } from './column-types.ts';

export interface BrokerTables {
  /** A company's own brokers. `secrets` is sealed. */
  brokers: OfCompany & { uuid: string; settings: Json; secrets: string };
  /** `broker_id` is 0 for the installation's broker. */
  delivery_receipts: { broker_id: number; sequence: number; receipts: Uint8Array };
}
