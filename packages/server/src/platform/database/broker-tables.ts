import type { Json, OfCompany } from './column-types.ts';

export interface BrokerTables {
  /** A company's own brokers. `secrets` is sealed. */
  brokers: OfCompany & { uuid: string; settings: Json; secrets: string };
  delivery_receipts: { sequence: number; receipts: Uint8Array };
}
