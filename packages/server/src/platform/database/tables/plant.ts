import type { AuditEntry, DeviceType, GatewayState } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Flag, Json, OfCompany } from '../column-types.ts';

interface Thresholded {
  /** The fault thresholds that are set at this level. */
  thresholds: Generated<Json>;
}

type Named = OfCompany & { uuid: string; name: string };

export interface AssetTables {
  companies: Thresholded & {
    id: Generated<number>;
    uuid: string;
    key: string;
    token: string;
    name: string;
    time_zone: string | null;
    rejected_count: Generated<number>;
    /** Those that differ from the defaults. */
    alarm_settings: Generated<Json>;
    /** It has been deleted, and its data is being erased. */
    erasing: Generated<Flag>;
  };
  areas: Named & Thresholded;
  devices: Named &
    Thresholded & {
      area_id: number;
      type: DeviceType;
      location: string;
      is_public: Generated<Flag>;
      wifi_name: Generated<string>;
      /** Encrypted. */
      wifi_password: string | null;
      schedule: Generated<Json>;
      /** Since when. */
      out_of_service: number | null;
    };
  actuators: Named & {
    device_id: number;
    type: string;
    series: string;
    location: string;
    interface: string;
    pins: Generated<Json>;
    direction: 'CW' | 'CCW';
    current: number | null;
    voltage: number | null;
    frequency: number | null;
    speed: number | null;
    max_vibration: number;
    min_temperature: number;
    max_temperature: number;
  };
  sensors: OfCompany &
    Thresholded & {
      code: string;
      name: string;
      gateway_id: number | null;
      actuator_id: number | null;
      location: Generated<string>;
      type: Generated<string>;
      interface: Generated<string>;
      pins: Generated<Json>;
      interval_ms: Generated<number>;
      interval_pinned: Generated<Flag>;
      /** Its declared parameters. */
      parameters: Generated<Json>;
      /** When it was deleted. The row stays for its history, which its code gets back if it returns. */
      removed: number | null;
      /** Set while it is being erased, under a code that no sensor can have. */
      erasing: Generated<Flag>;
      /** Set until that sensor has been given this one's readings. */
      heir_id: number | null;
      /** When the heir replaced it, if it did. The heir then gets only earlier readings that do not overlap its own. */
      replaced: number | null;
      /** The id by which clients know its measuring point, if a replacement has made that differ from its own. */
      point_id: number | null;
      /** The Sparkplug node that it reports through, as group/edge. It is empty for any other sender. */
      edge_node: Generated<string>;
      out_of_service: number | null;
      /** When a repair of the whole measuring point was last recorded. */
      repaired: number | null;
      /** JSON: by parameter, when a repair of that measurement alone was recorded since then. */
      repaired_parameters: Generated<string>;
      /** When it was last told to learn its baselines again. */
      relearned: number | null;
      /** The company's own broker that it was last heard through, or 0 for the installation's. */
      site: Generated<number>;
      /** A mapping has fed it, so it is judged on what it supplies. */
      mapped: Generated<Flag>;
      battery_unit: Generated<'%' | 'V'>;
      /** Null for its unit's default. */
      battery_low: number | null;
    };
  /** Which sensor a code means when one sender uses it. Without a row, it means the sensor that has the code. */
  sensor_routes: {
    company_id: number;
    code: string;
    site: number;
    gateway_code: string;
    edge_node: string;
    sensor_id: number;
    state: 'undecided' | 'asking' | 'apart' | 'joined';
  };
  ignored_codes: { company_id: number; code: string };
  gateways: OfCompany & {
    code: string;
    name: string;
    area_id: number | null;
    status: GatewayState['status'];
    clock: Generated<GatewayState['clock']>;
    use_arrival_time: Generated<Flag>;
  };
  gateway_credentials: Named & {
    username: string;
    password_hash: string;
    /** Only for one that is provisioned on Mosquitto. */
    sealed_password: string | null;
    gateway_code: string | null;
    created: number;
  };
  /** Each goes with the one record that it names; with none, it is its company's own picture. */
  files: {
    id: Generated<number>;
    uuid: string;
    company_id: number | null;
    area_id: number | null;
    device_id: number | null;
    actuator_id: number | null;
    sensor_id: number | null;
    user_id: number | null;
    purpose: 'picture' | 'datasheet';
    name: string;
    media_type: string;
    size: number;
    created: number;
    bytes: Uint8Array;
  };
  audit_log: Omit<AuditEntry, 'id' | 'changes'> & {
    id: Generated<number>;
    /** Null for what concerns the whole installation. */
    company_id: number | null;
    changes: Json;
  };
}
