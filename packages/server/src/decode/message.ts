// What goes into decoding, and the rows that come out of it.
import type { Battery, Parameter, Translatable } from '@thrum/domain';
import type { Interruption } from '../plant/index.ts';

/** A message that an outside broker queued while Thrum was not receiving is part of a backlog. */
export interface Backlog {
  /** This is null if the start of the outage is not known. */
  outageStart: number | null;
  mayBeMore: boolean;
}

export interface Message {
  topic: string;
  payload: Buffer;
  /** The message arrived at this moment on the wall clock, and at that one on the monotonic clock. */
  arrival: number;
  monotonicArrival: number;
  backlog?: Backlog;
  /** The broker is replaying a retained message. */
  retained: boolean;
  /** This is the company of the gateway's credential, or of the broker. On a shared broker the topic decides. */
  companyKey?: string;
  /** This is set if the message came through a company broker. */
  brokerId?: number;
  /** On the embedded broker, this is the gateway's credential and the one gateway that it may be limited to. */
  sender?: { credentialId: number; gateway: string | null };
  /** The broker refused the message for this reason, so it is only listed as a rejection. */
  refusal?: Translatable;
  /** This is set for a QoS 1 message from an outside broker, which sends it again until it is acknowledged. */
  delivery?: { packetId: number; again: boolean };
}

/** A row holds one sensor's values at one time. */
export interface Row {
  sensor: string;
  /** This is null if the gateway sent no time. */
  time: number | null;
  values: { parameter: Parameter; value: number }[];
  /** A mapping sets this on a row that has a battery level. */
  battery?: Battery;
  /** The row goes to history only, even if nothing newer is known. */
  isHistorical?: true;
  /** This is set if the row's device reports only changes. */
  byException?: {
    /** This is null unless the device is known to be connected, which keeps its values current. */
    edgeNodeId: number | null;
    device: string;
    /** The message was sent at this time, which may be long after its values last changed. */
    sent: number | undefined;
  };
}

/** A report is what one message says about one gateway. */
export interface Report {
  gateway: string;
  status: 'online' | 'offline' | null;
  rows: Row[];
  isMapped?: true;
  /** This names the Sparkplug edge node that sent the message, as "group/edge". */
  edgeNode?: string;
}

/** A Sparkplug device has marked one of its values as bad or missing. */
export interface LostValue {
  sensor: string;
  parameter: Parameter;
  sender: { gatewayCode: string; edgeNode: string };
}

/** These values, which were reported by exception, are no longer current. */
export type Expiry = Interruption | LostValue;
