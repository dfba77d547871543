import type { Parameter, Reading } from '@thrum/domain';

/** The latest reading of one series. */
export interface Latest extends Reading {
  sensorId: number;
  parameter: Parameter;
  freshUntil: number;
}

/** With the codes by which screens ask for it. */
export interface LiveValue extends Latest {
  code: string;
  areaCode: string;
}

export type Notice =
  | { kind: 'assets'; companyId: number }
  | { kind: 'backfill'; companyId: number; sensors: { code: string; areaCode: string }[] }
  | { kind: 'signed-out'; sessionId: number };

export interface LiveListener {
  onValues(companyId: number, values: readonly LiveValue[]): void;
  onNotice(notice: Notice): void;
}

/** The latest readings of the given sensors, or of all, from history: the truth that a store only caches. */
export type LatestSource = (sensorIds?: readonly number[]) => Promise<Latest[]>;

/** Latest values and their fan-out. For each series the newest time wins, so a write may be repeated. */
export interface LiveStore {
  /** Call it after the commit. It never fails, and once it is done `latest` includes the values. */
  publish(companyId: number, values: readonly LiveValue[]): Promise<void>;
  announce(notice: Notice): void;
  latest(sensorIds: readonly number[]): Promise<Latest[]>;
  listen(listener: LiveListener): void;
  /** False while answers come from history instead. */
  isWhole(): boolean;
  close(): Promise<void>;
}
