import type { Battery, Parameter, Translatable } from '@thrum/domain';

/** Stands for the installation's broker among the ids of the companies' own. It is the cluster's `MAIN_SITE` too. */
export const INSTALLATIONS_BROKER = 0;

/** One part of what a broker queued while Thrum was not receiving. */
export interface Backlog {
  /** Null if it is not known. */
  outageStart: number | null;
  /** More of the backlog may follow this message. */
  mayBeMore: boolean;
}

export interface Message {
  topic: string;
  payload: Buffer;
  /** When it arrived, on the wall clock and on the monotonic one. */
  arrival: number;
  monotonicArrival: number;
  /** Set when it waited in an outside broker's queue, so that it was sent some time before it arrived. */
  backlog?: Backlog;
  /** The broker's replay of a retained message. */
  retained: boolean;
  /** The company of the sender's credential, or of the broker. On a shared outside broker the topic decides. */
  companyKey?: string;
  /** Set when it came through one of the company's own brokers, and not the installation's. */
  brokerId?: number;
  /** The sender's credential on the embedded broker, and the one gateway that it is limited to. */
  sender?: { credentialId: number; gateway: string | null };
  /** Why the broker refused it. It is then only listed. */
  refusal?: Translatable;
  /** Set for a QoS 1 message from an outside broker, which sends it again until it is acknowledged. */
  delivery?: { packetId: number; again: boolean };
  /** No message, but word that the outside broker has begun a new session, whose packet ids start afresh. */
  startsSession?: true;
  /**
   * No message, but word about Sparkplug's session on a broker: it has subscribed, or it has ended. Either
   * way, births and deaths may have gone unheard.
   */
  sparkplugLink?: 'up' | 'down';
}

/** Where a broker hands its messages in. `onStored` is the moment to acknowledge. */
export interface Intake {
  submit(message: Message, onStored: () => void): void;
  /** Calls back at once, unless so much is waiting that the broker should be left unread for now. */
  whenRoom(callback: () => void): void;
}

export interface Broker {
  isSubscribed(): boolean;
  /** Nothing has come from an outside broker since the last ping. */
  isUnanswered?(): boolean;
  /**
   * Brings subscriptions, connections and access rules into line with the stored mappings, grants, brokers
   * and credentials. It never rejects, and does not wait for a broker that is away: that catches up later.
   */
  sync: () => Promise<void>;
  /** At QoS 0 and not retained, if the broker is there. On an outside one it takes Sparkplug's session. */
  send: (to: { companyKey: string; brokerId?: number | undefined }, topic: string, payload: Buffer) => void;
  close(): Promise<void>;
}

export interface Keeper {
  vouchesFor(device: string): boolean;
}

/** One sensor's values at one time; `time` is null when the gateway gave none. */
export interface Row {
  sensor: string;
  time: number | null;
  values: { parameter: Parameter; value: number }[];
  /** Set by a mapping, on a row that has a battery. */
  battery?: Battery;
  /** It goes to history only, even if nothing newer is known. */
  isHistorical?: true;
  /**
   * Its sender reports only changes. `keeper` is the living node that vouches for the values until they change,
   * if there is one, and `sent` the time of the message, which may be long after that of the values.
   */
  onChange?: { keeper: Keeper | null; device: string; sent: number | undefined };
}

/**
 * Values that are vouched for no longer: a keeper's, one of its devices', or a single one. They go stale at once
 * if they are known to be, and otherwise in their own time, which leaves a moment to hear them again.
 */
export type Release =
  | { keeper: object; device?: string; atOnce: boolean }
  | { sensor: string; parameter: Parameter; sender?: { gatewayCode: string; edgeNode: string } };

/** What one message says. */
export interface Report {
  gateway: string;
  status: 'online' | 'offline' | null;
  rows: Row[];
  isMapped?: true;
  /** The Sparkplug node that sent it, as group/edge. */
  edgeNode?: string;
}
