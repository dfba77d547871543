import type { Parameter, Reading } from '@thrum/domain';
import type { Nudges } from '@thrum/protocol';

/** The latest reading of one series. */
export interface Latest extends Reading {
  sensorId: number;
  parameter: Parameter;
  freshUntil: number;
  /** The interval of its series is not known yet. */
  learning?: true | undefined;
}

/** With the codes by which screens ask for it. */
export interface LiveValue extends Latest {
  code: string;
  areaCode: string;
  /** No new reading: the latest again, with its freshness changed. */
  renewed?: true | undefined;
}

/** Who holds a socket: a user's session or an API key, and the company that it watches, if any. */
export type Viewer = Record<'sessionId' | 'userId' | 'apiKeyId' | 'companyId', number | null>;

/** Concerns the sockets that match every field of `whose`. */
export interface AccessNotice {
  kind: 'revoked' | keyof Nudges;
  whose: Partial<Viewer>;
}

export type Notice =
  | { kind: 'assets'; companyId: number }
  | { kind: 'backfill'; companyId: number; sensors: { code: string; areaCode: string }[] }
  | { kind: 'displays' }
  | AccessNotice;

export interface LiveListener {
  onValues(companyId: number, values: readonly LiveValue[]): void;
  onNotice(notice: Notice): void;
}

/** The latest readings of the given sensors, or of all, from history: the truth that a store only caches. */
export type LatestSource = (sensorIds?: readonly number[]) => Promise<Latest[]>;

/** Latest values and their fan-out. For each series the newest time wins, and a renewal at that time, so a write may be repeated. */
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
