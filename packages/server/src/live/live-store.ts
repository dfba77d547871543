import type { Parameter, Reading } from '@thrum/domain';
import type { Nudges } from '@thrum/protocol';

/** The latest reading of one series. */
export interface Latest extends Reading {
  sensorId: number;
  parameter: Parameter;
  /** On this node's monotonic clock. It is turned into the wall clock's time only on its way to a client. */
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
  /** It is the latest although it is no newer than the last: a clock has stepped back, or it has won a conflict. */
  replaces?: true | undefined;
}

export const seriesOf = ({ sensorId, parameter }: Latest): string => `${sensorId} ${parameter}`;

/** Who holds a socket: a user's session or an API key, and the company that it watches, if any. */
export type Viewer = Record<'sessionId' | 'userId' | 'apiKeyId' | 'companyId', number | null>;

/** Concerns the sockets that match every field of `whose`. */
export interface AccessNotice {
  kind: 'revoked' | keyof Nudges;
  whose: Partial<Viewer>;
}

export type Notice =
  | { kind: 'assets'; companyId: number }
  | { kind: 'backfill'; companyId: number; sensors: { id: number; code: string; areaCode: string }[] }
  | { kind: 'displays' }
  | AccessNotice;

export interface LiveListener {
  onValues(companyId: number, values: readonly LiveValue[]): void;
  onNotice(notice: Notice): void;
}

/** The latest readings of the given sensors, or of all, from history: the truth that a store only caches. */
export type LatestSource = (sensorIds?: readonly number[]) => Promise<Latest[]>;

/**
 * Latest values and their fan-out. For each series the newest time wins, so a write may be repeated. So do a renewal at
 * that time, and a value that `replaces` the latest.
 */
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
