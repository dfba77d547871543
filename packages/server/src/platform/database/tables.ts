import type { Summary } from '@thrum/domain';
import type { Generated } from 'kysely';
import type { AccountTables } from './account-tables.ts';
import type { AlarmTables } from './alarm-tables.ts';
import type { AssetTables } from './asset-tables.ts';
import type { BrokerTables } from './broker-tables.ts';
import type { CatalogueTables } from './catalogue-tables.ts';
import type { OfCompany } from './column-types.ts';
import type { DisplayTables } from './display-tables.ts';
import type { IngestTables } from './ingest-tables.ts';
import type { NotifyTables } from './notify-tables.ts';

type Bucket = Omit<Summary, 'until'> & { series_id: number };

/** Times are Unix milliseconds throughout. */
export interface Tables
  extends
    AccountTables,
    AlarmTables,
    AssetTables,
    CatalogueTables,
    DisplayTables,
    BrokerTables,
    IngestTables,
    NotifyTables {
  installation: { name: string; value: string };
  /** What each running node says of itself, by the process id of its PostgreSQL session. */
  nodes: { pid: number; report: string };
  series: OfCompany & {
    sensor_id: number;
    parameter: string;
    /** The time of the last imported reading that was its newest. */
    imported_until: Generated<number>;
    /** The reading of this time is no longer fresh, because its gateway has died since. */
    stale_reading_time: number | null;
  };
  journal: OfCompany & { sensor_group: number; minute: number; entries: Uint8Array };
  minute_buckets: Bucket & { samples: Uint8Array | null };
  hour_buckets: Bucket & {
    /** The finest data that is left of it; see `DETAIL` in history/retention.ts. */
    detail: Generated<number>;
    /** When it last gained a reading. */
    written: number;
  };
  notes: OfCompany & { uuid: string; sensor_id: number; time: number; text: string; author: string };
  latest_readings: {
    series_id: number;
    time: number;
    value: number;
    fresh_until: number;
    interval_ms: number | null;
  };
  /** JSON: what early warning has learned. */
  baselines: { series_id: number; learned: string };
}
