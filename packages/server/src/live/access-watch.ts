import type { Nudges } from '@thrum/protocol';
import type { Viewer } from '../accounts/account-change.ts';
import type { Log } from '../platform/log.ts';
import type { LiveEvent } from './live-store.ts';

const SWEEP_MS = 2000;

export type LapsedAmong = (viewers: Viewer[]) => Promise<Viewer[]>;

interface WatchedSocket {
  viewer: Viewer;
  tell(event: keyof Nudges): void;
  disconnect(): void;
}

/**
 * Closes a socket when its access ends. A notice does so at once; a sweep catches what sends none: expiry,
 * the reset-password command, and a revocation during the socket's handshake.
 */
export class AccessWatch {
  readonly #sockets = new Set<WatchedSocket>();
  readonly #sweeper = setInterval(() => void this.#sweep(), SWEEP_MS);
  #sweeping = false;

  constructor(
    private readonly lapsedAmong: LapsedAmong,
    private readonly log: Log,
  ) {}

  /** Gives the way to forget it. */
  add(socket: WatchedSocket): () => void {
    this.#sockets.add(socket);
    return () => this.#sockets.delete(socket);
  }

  onNotice(notice: LiveEvent): void {
    if (!('whose' in notice)) return;
    const fields = Object.entries(notice.whose) as [keyof Viewer, number | null][];
    for (const socket of this.#sockets) {
      if (fields.some(([field, id]) => socket.viewer[field] !== id)) continue;
      if (notice.kind === 'revoked') socket.disconnect();
      else socket.tell(notice.kind);
    }
  }

  stop(): void {
    clearInterval(this.#sweeper);
  }

  async #sweep(): Promise<void> {
    if (this.#sweeping) return;
    this.#sweeping = true;
    try {
      const lapsed = new Set(await this.lapsedAmong([...this.#sockets].map(({ viewer }) => viewer)));
      for (const socket of this.#sockets) if (lapsed.has(socket.viewer)) socket.disconnect();
    } catch (error) {
      this.log.debug({ err: error }, 'Could not check the access of open sockets');
    }
    this.#sweeping = false;
  }
}
