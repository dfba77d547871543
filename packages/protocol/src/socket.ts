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
  /** This time is on the server's clock. It is 0 for values that never were live, such as backfill. */
  fresh_until: number;
  /** These parameters are sent less often, so each stays fresh until its own later time. */
  fresh_longer?: Record<string, number>;
  values: Record<string, number>;
  /** The interval of these parameters is not known yet, so a stale value does not mean that the sensor is silent. */
  learning?: string[];
  /**
   * The sample holds no new reading. Only its freshness has changed, because a Sparkplug node is still online or the
   * gateway has died.
   */
  renewed?: true;
  /**
   * For these parameters the sample is the latest value even though its time is not newer, as after a clock has stepped
   * back.
   */
  replaces?: string[];
}

/**
 * Names the service whose failure keeps readings from the screen. `broker` is the main broker, and `cache` is the Redis
 * that several nodes share.
 */
export type Trouble = 'broker' | 'storage' | 'cache';

export interface Frame {
  snapshot: boolean;
  now: number;
  samples: FrameSample[];
  /** The history of these sensors gained readings that no frame to this client carried. */
  revised?: string[];
  trouble?: Trouble;
  /** Thrum cannot reach the company brokers with these ids. */
  lost_brokers?: string[];
}

export interface AccountEvents {
  /** The user's profile, roles or companies have changed. */
  account: () => void;
  /** The company's members, requests, invitations or API keys have changed. */
  members: () => void;
}

/** These events carry no data. They only tell the client what to fetch again. */
export interface RefetchEvents extends AccountEvents {
  /** A note on one of the company's sensors has changed. */
  notes: () => void;
  /** One of the company's alarms has changed, or may have. */
  alarms: () => void;
}

export interface ServerEvents extends RefetchEvents {
  frame: (frame: Frame, acknowledge: () => void) => void;
  /** The company's asset tree has changed. */
  assets: () => void;
}

export interface ClientEvents {
  subscribe: (subscription: Subscription, answer: (answer: SubscribeAnswer) => void) => void;
}
