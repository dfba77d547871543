import type { Frame, SocketAuth } from '@thrum/protocol';
import { openSocket, type LiveSocket } from './open-socket.ts';

/** Frames come every second or two. Socket.IO by itself takes 45 s to notice a hung link. */
export const SILENCE_MS = 4000;
const FIRST_FRAME_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

export interface ConnectionOptions {
  auth: () => SocketAuth;
  /** Gets the chance to replace a refused token before the next attempt. */
  onUnauthorized: (token: string) => Promise<void>;
  onFrame: (frame: Frame) => void;
  onAssets: () => void;
  onAccount: () => void;
  onMembers: () => void;
}

/**
 * Keeps one subscribed socket open until the returned function is called. Socket.IO gives up after a
 * refusal or a server-side disconnect, so every kind of failure takes the same way here: a new socket.
 */
export function keepConnected(options: ConnectionOptions): () => void {
  let socket: LiveSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function after(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function close(): void {
    clearTimeout(timer);
    socket?.removeAllListeners().disconnect();
  }

  function retry(): void {
    close();
    // The jitter keeps a plant's screens from all returning in the same instant.
    after(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2), open);
    failures += 1;
  }

  function open(): void {
    const auth = options.auth();
    // After two failures in a row, every other attempt polls first.
    socket = openSocket(auth, failures > 0 && failures % 2 === 0 ? 'polling' : 'websocket');
    socket.on('connect', () => {
      // Either may have changed while no socket was open.
      options.onAccount();
      options.onMembers();
      socket?.emit('subscribe', { all: true }, (answer) => {
        if ('error' in answer) retry();
      });
    });
    socket.on('frame', (frame, acknowledge?: () => void) => {
      failures = 0;
      after(SILENCE_MS, retry);
      acknowledge?.();
      options.onFrame(frame);
    });
    socket.on('assets', options.onAssets);
    socket.on('account', options.onAccount);
    socket.on('members', options.onMembers);
    socket.on('disconnect', retry);
    socket.on('connect_error', (error: Error & { data?: { code?: string } }) => {
      retry();
      // If the token cannot be renewed now, the next refusal asks again.
      if (error.data?.code === 'unauthorized') options.onUnauthorized(auth.token).catch(() => undefined);
      // The company is gone, or the user is no longer in it.
      if (error.data?.code === 'not_found') options.onAccount();
    });
    after(FIRST_FRAME_MS, retry);
  }

  open();
  return close;
}
