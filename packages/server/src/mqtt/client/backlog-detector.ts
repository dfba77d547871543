// MQTT does not say which messages waited in the broker's queue, so Thrum works it out with pings. A broker sends what
// it has queued, up to its window of unacknowledged messages, before it answers a ping. Each acknowledgement then lets
// one more out. So while every round of acknowledgements brings as many messages, the queue is not yet empty.
import { monotonicNow, wallOffset } from '../../platform/clock.ts';
import type { Intake, Message } from '../../decode/message.ts';

/** No broker keeps fewer messages than this in flight, so a smaller first round is the whole backlog. */
const SMALLEST_WINDOW = 10;
/** A first round this large has probably filled the window. */
const LIKELY_WINDOW = 1000;
/** If Thrum has taken nothing in for this long while it was connected, messages may have queued up. */
const LONGEST_PAUSE_MS = 5000;
const SLOW_PING_MS = 2000;
const MOST_HELD = { messages: 20_000, bytes: 16 * 1024 * 1024 };

/** The messages that arrive before the answer to one ping. */
interface Round {
  /** Which of the connection's pings ends it. */
  ping: number;
  /** How many acknowledgements let it out, or null for the first round of a backlog. */
  acknowledged: number | null;
  deliveries: number;
  begunAt: number;
}

/** Marks the messages of one outside broker that come from its queue, and hands all of them on in order. */
export class BacklogDetector {
  /** When Thrum was last known to be receiving messages as they were sent, on the monotonic clock. */
  currentAt: number | null = null;
  #isInBacklog = false;
  #isConnected = false;
  #rounds: Round[] = [];
  /** A round goes on whole, since its readings' times are estimated from how many there are. */
  #held: { message: Message; onStored: () => void }[] = [];
  #heldBytes = 0;
  #pings = { sent: 0, answered: 0 };
  #unacknowledged = 0;
  #tickedAt = monotonicNow();
  #sendPing: () => void = () => undefined;

  constructor(private readonly intake: Intake) {}

  /** To be called before the first packet of a new connection is read. */
  connecting(sendPing: () => void): void {
    this.#sendPing = sendPing;
    this.#isConnected = true;
    this.#pings = { sent: 0, answered: 0 };
    this.#unacknowledged = 0;
    this.#tickedAt = monotonicNow();
    this.#isInBacklog = true;
    this.#rounds = [{ ping: 1, acknowledged: null, deliveries: 0, begunAt: monotonicNow() }];
  }

  connected(): void {
    this.#sendPing();
  }

  disconnected(): void {
    this.#isConnected = false;
    this.#handOn(true);
    this.#rounds = [];
  }

  pingSent(): void {
    this.#pings.sent++;
  }

  pingAnswered(): void {
    const [round] = this.#rounds;
    if (++this.#pings.answered === round?.ping) this.#endRound(round);
    else if (!this.#isInBacklog && this.#unacknowledged < SMALLEST_WINDOW && !this.#noticeFreeze())
      this.currentAt = monotonicNow();
  }

  submit(message: Message, onStored: () => void): void {
    if (!this.#isConnected && this.#isInBacklog) {
      // It was still unread when the connection closed.
      this.#held.push({ message, onStored });
      this.#handOn(true);
      return;
    }
    if (message.delivery) this.#unacknowledged++;
    if (message.monotonicArrival - this.#tickedAt > LONGEST_PAUSE_MS) this.#noticeFreeze();
    const [round] = this.#rounds;
    if (!round) {
      // No acknowledgement let it out, so the window was not full and nothing is waiting.
      this.#isInBacklog = false;
      this.currentAt = message.monotonicArrival;
      this.intake.submit(message, onStored);
      return;
    }
    if (message.delivery) round.deliveries++;
    this.#held.push({ message, onStored });
    this.#heldBytes += message.payload.length;
    if (this.#held.length >= MOST_HELD.messages || this.#heldBytes >= MOST_HELD.bytes) this.#handOn(true);
  }

  /** To be called just after so many acknowledgements have been written. */
  acknowledged(count: number): void {
    this.#unacknowledged -= count;
    const hasStalled = monotonicNow() - (this.currentAt ?? 0) > LONGEST_PAUSE_MS;
    if (this.#isInBacklog || hasStalled) this.#beginRound(count);
  }

  /** To be called every second. */
  tick(): void {
    this.#noticeFreeze();
    this.#tickedAt = monotonicNow();
  }

  /** Says whether the process has been frozen, in which case messages have waited in the socket. */
  #noticeFreeze(): boolean {
    if (monotonicNow() - this.#tickedAt <= LONGEST_PAUSE_MS) return false;
    this.#tickedAt = monotonicNow();
    if (this.#isConnected && !this.#isInBacklog) this.#beginRound(null);
    return true;
  }

  #beginRound(acknowledged: number | null): void {
    this.#isInBacklog = true;
    this.#rounds.push({ ping: this.#pings.sent + 1, acknowledged, deliveries: 0, begunAt: monotonicNow() });
    this.#sendPing();
  }

  #endRound({ acknowledged, deliveries, begunAt }: Round): void {
    this.#rounds.shift();
    // Mosquitto 2.0.11 sends all the rest at once, so more may come than were acknowledged, and pings wait behind them.
    const isPingSlow = monotonicNow() - begunAt > SLOW_PING_MS;
    const goesOn = deliveries >= (acknowledged ?? SMALLEST_WINDOW) || (isPingSlow && this.#rounds.length > 0);
    this.#handOn(acknowledged === null ? deliveries >= LIKELY_WINDOW : deliveries === acknowledged);
    if (goesOn) return;
    this.#isInBacklog = false;
    this.#rounds = [];
    this.currentAt = monotonicNow();
  }

  #handOn(mayBeMore: boolean): void {
    const outageStart = this.currentAt === null ? null : this.currentAt + wallOffset();
    const [inside, last] = [
      { outageStart, mayBeMore: true },
      { outageStart, mayBeMore },
    ];
    const held = this.#held;
    [this.#held, this.#heldBytes] = [[], 0];
    for (const [place, { message, onStored }] of held.entries()) {
      message.backlog = place < held.length - 1 ? inside : last;
      this.intake.submit(message, onStored);
    }
  }
}
