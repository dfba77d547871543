// What passes between the server and a wall display. It has no schema, so that the wall's page stays small.
import type { Language, Parameter, SensorProfile, TrendPoint } from '@thrum/domain';
import type { Frame } from './socket.ts';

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
  time_zone: string;
  /** Unassigned has no name here: it has one in each language. */
  areas: { code: string; name: string | null }[];
  machines: { code: string; name: string }[];
  gateways: { code: string; name: string; offline: boolean }[];
  profiles: SensorProfile[];
  sensors: WallSensor[];
}

export interface SparklineKey {
  sensor: string;
  parameter: Parameter;
}

export interface WallServerEvents {
  /** Comes before the first frame, and again whenever it changes. */
  layout: (layout: WallLayout) => void;
  frame: (frame: Frame, acknowledge: () => void) => void;
}

export interface WallClientEvents {
  /** The last hour of each by the minute, in the order asked; null if they cannot be read. */
  sparklines: (wanted: SparklineKey[], answer: (trends: TrendPoint[][] | null) => void) => void;
}
