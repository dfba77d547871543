import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { connectRedis, monotonicNow, unreachable, type Log } from '../platform/index.ts';

type Handler = (input: never) => unknown;

interface Envelope {
  id: number;
  from: string;
  /** This names the function to run. An answer has none. */
  call?: string;
  content?: unknown;
  failed?: true;
}

/** Carries calls to the other nodes, and their answers, through Redis. */
export class Relay {
  readonly #handlers = new Map<string, Handler>();
  readonly #waiting = new Map<number, (envelope: Envelope) => void>();
  #lastCallId = 0;

  private constructor(
    private readonly redis: Redis,
    private readonly subscriber: Redis,
    private readonly channel: string,
    private readonly nodeId: string,
    private readonly log: Log,
  ) {
    subscriber.on('message', (_channel: string, text: string) => this.#receive(JSON.parse(text) as Envelope));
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

  handle(call: string, handler: Handler): void {
    this.#handlers.set(call, handler);
  }

  /** Returns the answers that came in time, by node id. It waits only for the nodes that `awaited` still lists. */
  async ask(
    call: string,
    content: unknown,
    awaited: () => string[],
    timeoutMs: number,
  ): Promise<Map<string, unknown>> {
    const id = ++this.#lastCallId;
    const [answers, answered] = [new Map<string, unknown>(), new Set<string>()];
    let wake = (): void => undefined;
    this.#waiting.set(id, ({ from, content, failed }) => {
      answered.add(from);
      if (!failed) answers.set(from, content);
      wake();
    });
    const deadline = monotonicNow() + timeoutMs;
    const isSent = await this.#send(this.channel, { id, from: this.nodeId, call, content });
    while (isSent && monotonicNow() < deadline && awaited().some((node) => !answered.has(node)))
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

  #send(channel: string, envelope: Envelope): Promise<boolean> {
    return this.redis.publish(channel, JSON.stringify(envelope)).then(
      () => true,
      () => false,
    );
  }

  #receive(envelope: Envelope): void {
    if (envelope.call === undefined) this.#waiting.get(envelope.id)?.(envelope);
    else if (envelope.from !== this.nodeId) void this.#answer(envelope, this.#handlers.get(envelope.call));
  }

  async #answer({ id, from, call, content }: Envelope, handler: Handler | undefined): Promise<void> {
    const reply: Envelope = { id, from: this.nodeId };
    try {
      if (handler) reply.content = await handler(content as never);
      else reply.failed = true;
    } catch (error) {
      this.log.warn({ err: error, call }, 'Could not answer another node');
      reply.failed = true;
    }
    await this.#send(`${this.channel}:${from}`, reply);
  }
}
