import type { Summary } from '@thrum/domain';
import type { Generated } from 'kysely';
import type { AccountTables } from './account-tables.ts';
import type { AssetTables } from './asset-tables.ts';
import type { CatalogueTables } from './catalogue-tables.ts';
import type { OfCompany } from './column-types.ts';

/** Times are Unix milliseconds throughout. */
export interface Tables extends AccountTables, AssetTables, CatalogueTables {
  installation: { name: string; value: string };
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
    /** JSON: the same words in each language. */
    reason: string;
    payload: string;
  };
  delivery_receipts: { sequence: number; receipts: Uint8Array };
}
