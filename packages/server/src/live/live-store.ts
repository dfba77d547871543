import type { Parameter, Reading } from '@thrum/domain';
import type { AccessEvent } from '../accounts/account-change.ts';

/** The latest reading of one series. */
export interface LatestReading extends Reading {
  sensorId: number;
  parameter: Parameter;
  /** On this node's monotonic clock. It is turned into the wall clock's time only on its way to a client. */
  freshUntil: number;
  /** The interval of its series is not known yet. */
  learning?: true | undefined;
}

/** With the codes by which screens ask for it. */
export interface LiveValue extends LatestReading {
  code: string;
  areaCode: string;
  /** No new reading: the latest again, with its freshness changed. */
  renewed?: true | undefined;
  /** It is the latest although it is no newer than the last: a clock has stepped back, or it has won a conflict. */
  replaces?: true | undefined;
}

export const seriesKeyOf = ({ sensorId, parameter }: LatestReading): string => `${sensorId} ${parameter}`;

export type LiveEvent =
  | { kind: 'assets'; companyId: number }
  | { kind: 'backfill'; companyId: number; sensors: { id: number; code: string; areaCode: string }[] }
  | { kind: 'displays' }
  | AccessEvent;

export interface LiveListener {
  onValues?(companyId: number, values: readonly LiveValue[]): void;
  onEvent?(notice: LiveEvent): void;
}

/** The latest readings of the given sensors, or of all, from history: the truth that a store only caches. */
export type LatestSource = (sensorIds?: readonly number[]) => Promise<LatestReading[]>;

/**
 * Latest values and their fan-out. For each series the newest time wins, so a write may be repeated. So do a renewal at
 * that time, and a value that `replaces` the latest.
 */
export interface LiveStore {
  /** Call it after the commit. It never fails, and once it is done `latest` includes the values. */
  publish(companyId: number, values: readonly LiveValue[]): Promise<void>;
  publishEvent(notice: LiveEvent): void;
  latest(sensorIds: readonly number[]): Promise<LatestReading[]>;
  addListener(listener: LiveListener): void;
  /** False while answers come from history instead. */
  isComplete(): boolean;
  close(): Promise<void>;
}
