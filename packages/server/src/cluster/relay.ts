import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { monotonicNow } from '../platform/clock.ts';
import type { Log } from '../platform/log.ts';
import { connectRedis } from '../platform/redis.ts';
import { unreachable } from '../platform/startup-error.ts';

type Answer = (input: never) => unknown;

interface Letter {
  id: number;
  from: string;
  /** Absent from an answer. */
  call?: string;
  content?: unknown;
  failed?: true;
}

/** Asks the other nodes, through Redis. What is asked and answered must survive JSON. */
export class Relay {
  readonly #answers = new Map<string, Answer>();
  readonly #waiting = new Map<number, (letter: Letter) => void>();
  #asked = 0;

  private constructor(
    private readonly redis: Redis,
    private readonly subscriber: Redis,
    private readonly channel: string,
    private readonly nodeId: string,
    private readonly log: Log,
  ) {
    subscriber.on('message', (_channel: string, text: string) => this.#hear(JSON.parse(text) as Letter));
  }

  static async open(url: string, installationId: string, nodeId: string, log: Log): Promise<Relay> {
    const channel = `thrum:${installationId}:calls`;
    const relay = new Relay(await connectRedis(url), await connectRedis(url), channel, nodeId, log);
    await relay.subscriber.subscribe(channel, `${channel}:${nodeId}`).catch((error: unknown) => {
      relay.close();
      throw unreachable('Redis', 'THRUM_REDIS_URL', url, error);
    });
    return relay;
  }

  get isUp(): boolean {
    return this.redis.status === 'ready' && this.subscriber.status === 'ready';
  }

  offer(call: string, answer: Answer): void {
    this.#answers.set(call, answer);
  }

  /** By node, the answers that came in time. It waits for these nodes alone, and only while they are alive. */
  async ask(
    call: string,
    content: unknown,
    awaited: () => string[],
    patienceMs: number,
  ): Promise<Map<string, unknown>> {
    const id = ++this.#asked;
    const [answers, heard] = [new Map<string, unknown>(), new Set<string>()];
    let wake = (): void => undefined;
    this.#waiting.set(id, ({ from, content, failed }) => {
      heard.add(from);
      if (!failed) answers.set(from, content);
      wake();
    });
    const deadline = monotonicNow() + patienceMs;
    const isSent = await this.#send(this.channel, { id, from: this.nodeId, call, content });
    while (isSent && monotonicNow() < deadline && awaited().some((node) => !heard.has(node)))
      await Promise.race([
        new Promise<void>((resolve) => (wake = resolve)),
        sleep(100, null, { ref: false }),
      ]);
    this.#waiting.delete(id);
    return answers;
  }

  close(): void {
    this.redis.disconnect();
    this.subscriber.disconnect();
  }

  #send(channel: string, letter: Letter): Promise<boolean> {
    return this.redis.publish(channel, JSON.stringify(letter)).then(
      () => true,
      () => false,
    );
  }

  #hear(letter: Letter): void {
    if (letter.call === undefined) this.#waiting.get(letter.id)?.(letter);
    else if (letter.from !== this.nodeId) void this.#answer(letter, this.#answers.get(letter.call));
  }

  async #answer({ id, from, call, content }: Letter, answer: Answer | undefined): Promise<void> {
    const reply: Letter = { id, from: this.nodeId };
    try {
      if (answer) reply.content = await answer(content as never);
      else reply.failed = true;
    } catch (error) {
      this.log.warn({ err: error, call }, 'Could not answer another node');
      reply.failed = true;
    }
    await this.#send(`${this.channel}:${from}`, reply);
  }
}
