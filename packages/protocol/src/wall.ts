// What passes between the server and a wall display. It has no schema, so that the wall's page stays small.
import type { Language, Parameter, TrendPoint } from '@thrum/domain';
import type { Alarm } from './alarms.ts';
import type { Frame } from './socket.ts';
import type { ScreenProfile } from './sensor-profiles.ts';

export const WALL_NAMESPACE = '/wall';
export const PAIRING_PATH = '/api/v2/public/pairings';
export const SPARKLINE_MINUTES = 60;

export interface WallSensor {
  code: string;
  name: string;
  area: string;
  machine: string | null;
  gateway: string | null;
  /** Its place in `profiles`. */
  profile: number;
}

/** A display's settings, and as much of the plant as it may see. */
export interface WallLayout {
  name: string;
  language: Language;
  theme: 'light' | 'dark';
  rotation_s: number;
  sound: boolean;
  time_zone: string;
  /** Unassigned has no name here: it has one in each language. */
  areas: { code: string; name: string | null }[];
  machines: { code: string; name: string }[];
  /** `partial`: it has sensors that this display does not show. */
  gateways: { code: string; name: string; offline: boolean; partial: boolean }[];
  profiles: ScreenProfile[];
  sensors: WallSensor[];
}

export interface WallAlarms {
  /** The first few of the active ones: critical, then unacknowledged, then newest first. */
  alarms: Alarm[];
  /** Neither shelved nor out of service. */
  active: number;
  /** These two count machines. */
  shelved: number;
  out_of_service: number;
  /** An alarm's page is under this, by its id. */
  incidents_url: string;
}

export interface SparklineKey {
  sensor: string;
  parameter: Parameter;
}

export interface WallServerEvents {
  /** Comes before the first frame, and again whenever it changes. */
  layout: (layout: WallLayout) => void;
  /** On connecting, and then on a change, at most once a second. */
  alarms: (alarms: WallAlarms) => void;
  frame: (frame: Frame, acknowledge: () => void) => void;
}

export interface WallClientEvents {
  /** The last hour of each by the minute, in the order asked; null if they cannot be read. */
  sparklines: (wanted: SparklineKey[], answer: (trends: TrendPoint[][] | null) => void) => void;
}
