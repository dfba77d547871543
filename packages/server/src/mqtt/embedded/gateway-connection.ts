import { MINUTE_MS, type Translatable } from '@thrum/domain';
import { wallOffset } from '../../platform/clock.ts';
import type { Intake, Message } from '../../decode/message.ts';
import { inEnglish } from '../../platform/translate.ts';
import type { Grant } from '../credentials.ts';
import { Pace } from './pace.ts';
import { REFUSALS } from '../refusals.ts';

const MAX_SUBSCRIPTIONS = 1000;
const MAX_FILTER_LENGTH = 1024;

/** Says yes to each key once a minute, so that a gateway past a limit does not flood the rejections. */
export function onceAMinute(): (key: string) => boolean {
  const told = new Map<string, number>();
  return (key) => {
    const now = performance.now();
    if (now - (told.get(key) ?? -Infinity) < MINUTE_MS) return false;
    told.set(key, now);
    return true;
  };
}

/** One admitted connection to the embedded broker, and the limits that it is held to. */
export class GatewayConnection {
  readonly #pace: Pace;
  readonly #filters = new Set<string>();
  readonly #tooFast: Translatable;

  constructor(
    readonly grant: Grant,
    private readonly intake: Intake,
    private readonly isNews: (key: string) => boolean,
    maxMessageRate: number,
  ) {
    this.#pace = new Pace(maxMessageRate);
    this.#tooFast = REFUSALS.tooFast(maxMessageRate);
  }

  /** The broker reads no more from the connection until `done`, so holding that back is what slows it. */
  submit(topic: string, payload: Buffer, refusal: Translatable | null, done: () => void): void {
    const message = this.#messageOf(topic, payload);
    if (refusal) message.refusal = refusal;
    this.intake.submit(message, () => this.#pace.pass(done) || this.notice(topic, this.#tooFast));
  }

  /** Lists this among the rejections, once a minute for each credential. */
  notice(topic: string, refusal: Translatable): void {
    if (this.isNews(`${this.grant.credentialId} ${inEnglish(refusal)}`))
      this.intake.submit({ ...this.#messageOf(topic, Buffer.alloc(0)), refusal }, () => undefined);
  }

  maySubscribe(filter: string): boolean {
    if (filter.length <= MAX_FILTER_LENGTH && this.#filters.size < MAX_SUBSCRIPTIONS)
      this.#filters.add(filter);
    if (this.#filters.has(filter)) return true;
    this.notice(filter, REFUSALS.tooManySubscriptions);
    return false;
  }

  unsubscribed(filters: string[]): void {
    for (const filter of filters) this.#filters.delete(filter);
  }

  #messageOf(topic: string, payload: Buffer): Message {
    const { companyKey, credentialId, gateway } = this.grant;
    const arrival = Date.now();
    return {
      topic,
      payload,
      arrival,
      monotonicArrival: arrival - wallOffset(arrival),
      retained: false,
      companyKey,
      sender: { credentialId, gateway },
    };
  }
}
