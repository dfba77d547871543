import type { IPublishPacket } from 'mqtt';
import { wallOffset } from '../../platform/clock.ts';
import type { Log } from '../../platform/log.ts';
import type { Intake, Message } from '../../decode/message.ts';
import { inEnglish } from '../../platform/translate.ts';
import { REFUSALS } from '../refusals.ts';
import type { TopicFilter } from './subscriptions.ts';

/** Empty for the installation's broker. */
export type Origin = Pick<Message, 'companyKey' | 'brokerId'>;

/** Hands in what comes from one outside broker, marked with its origin. */
export class Inlet {
  constructor(
    readonly intake: Intake,
    private readonly origin: Origin,
    private readonly log: Log,
  ) {}

  messageOf({ topic, payload, retain }: Pick<IPublishPacket, 'topic' | 'payload' | 'retain'>): Message {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const arrival = Date.now();
    const monotonicArrival = arrival - wallOffset(arrival);
    return { topic, payload: bytes, arrival, monotonicArrival, retained: retain, ...this.origin };
  }

  /** Word about the connection, which takes its place among the messages. */
  tell(word: Partial<Message>, onStored: () => void = () => undefined): void {
    this.intake.submit({ ...this.messageOf({ topic: '', payload: '', retain: false }), ...word }, onStored);
  }

  readonly refused = (filter: TopicFilter): void => {
    const refusal = REFUSALS.filterRefused(filter.topic);
    this.log.warn(this.origin, inEnglish(refusal));
    this.tell({ ...filter, refusal });
  };
}
