const ALARM_DELAY_MS = 5000;
/** A broker that works answers a ping sooner than this. */
const HUNG_AFTER_MS = 2000;

/** `unanswered` means that the connection stands, but nothing has come since Thrum's last ping. */
export type BrokerState = 'up' | 'unanswered' | 'down';

/** This gives the state of each broker that this node reads, by its id. */
export type BrokerStates = ReadonlyMap<number, BrokerState>;

interface BrokerHistory {
  state: BrokerState;
  stateSince: number;
  listeningSince: number;
}

/** Follows each broker's outages apart from the others'. All times are on the monotonic clock. */
export class BrokerOutages {
  #brokers = new Map<number, BrokerHistory>();

  /** `wasPaused` means that Thrum itself could not take readings until now, from any broker. */
  update(states: BrokerStates, wasPaused: boolean, now: number): void {
    const next = Array.from(states, ([id, state]): [number, BrokerHistory] => {
      const last = this.#brokers.get(id);
      const stateSince = last?.state === state ? last.stateSince : now;
      const isAway = state === 'down' || (state === 'unanswered' && now - stateSince >= HUNG_AFTER_MS);
      const listeningSince = !last || wasPaused || isAway ? now : last.listeningSince;
      return [id, { state, stateSince, listeningSince }];
    });
    this.#brokers = new Map(next);
  }

  /** Returns when the broker's last outage ended, or null while silence may be the broker's fault. */
  listeningSince(id: number): number | null {
    const broker = this.#brokers.get(id);
    return broker?.state === 'up' ? broker.listeningSince : null;
  }

  /** Returns whether the broker's alarm should be active, or null to leave it as it is. */
  isLost(id: number, now: number): boolean | null {
    const broker = this.#brokers.get(id);
    if (!broker) return null;
    if (broker.state !== 'down') return false;
    return now - broker.stateSince >= ALARM_DELAY_MS ? true : null;
  }
}
