import { z } from 'zod';
import { codeSchema, textSchema } from './common.ts';

export const socketAuthSchema = z.object({ token: textSchema(256), company: textSchema(40).nullish() });
export type SocketAuth = z.infer<typeof socketAuthSchema>;

export const subscriptionSchema = z.union([
  z.object({ sensors: z.array(codeSchema).max(50_000) }),
  z.object({ area: textSchema(64) }),
  z.object({ all: z.literal(true) }),
]);
export type Subscription = z.infer<typeof subscriptionSchema>;

export type SubscribeAnswer = { ok: true } | { error: { code: string; message: string } };

export interface FrameSample {
  sensor: string;
  time: number;
  /** On the server's clock; 0 for values that never were live, such as backfill. */
  fresh_until: number;
  /** Parameters that stay fresh beyond `fresh_until`, because they are sent less often, and until when. */
  fresh_longer?: Record<string, number>;
  values: Record<string, number>;
  /** Parameters whose interval is not known yet, so that going stale does not mean that the sensor is silent. */
  learning?: string[];
  /** No new reading: values with a new freshness, because a Sparkplug node vouches for them or their gateway has died. */
  renewed?: true;
  /** Parameters of which this is the latest value although it is no newer than the last, as after a clock's step back. */
  replaces?: string[];
}

/** Why readings cannot reach the screen although the server can. `broker` is the installation's, and `cache` is Redis, between several nodes. */
export type Trouble = 'broker' | 'storage' | 'cache';

export interface Frame {
  snapshot: boolean;
  now: number;
  samples: FrameSample[];
  /** Sensors whose history gained readings that no frame to this client carried. */
  revised?: string[];
  trouble?: Trouble;
  /** The ids of the company's own brokers that Thrum cannot reach. */
  lost_brokers?: string[];
}

export interface AccountEvents {
  /** The user's profile, roles or companies have changed. */
  account: () => void;
  /** The company's members, requests, invitations or API keys have changed. */
  members: () => void;
}

/** Events that carry nothing, and say only what to fetch again. */
export interface Nudges extends AccountEvents {
  /** A note on one of the company's sensors has changed. */
  notes: () => void;
  /** One of the company's alarms has changed, or may have. */
  alarms: () => void;
}

export interface ServerEvents extends Nudges {
  frame: (frame: Frame, acknowledge: () => void) => void;
  /** The company's asset tree has changed. */
  assets: () => void;
}

export interface ClientEvents {
  subscribe: (subscription: Subscription, answer: (answer: SubscribeAnswer) => void) => void;
}
