import type { ClientEvents, Frame, ServerEvents, SocketAuth } from '@thrum/protocol';
import { io, type Socket } from 'socket.io-client';

/** Frames come every second or two. Socket.IO by itself takes 45 s to notice a hung link. */
export const FRAME_TIMEOUT_MS = 4000;
const HANDSHAKE_TIMEOUT_MS = 5000;
const FIRST_FRAME_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 3000;

/** Opens a socket that will receive frames. Calling `retry` drops that socket and opens another. */
export type SocketFactory = (first: Transport, retry: () => void) => Socket;

/**
 * Keeps one socket open until the returned function is called. Socket.IO does not reconnect after a refusal or a server-
 * side disconnect, so every kind of failure is handled alike, by opening a new socket.
 */
export function keepConnected(createSocket: SocketFactory, onFrame: (frame: Frame) => void): () => void {
  let socket: Socket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let first: Transport = 'websocket';
  let stopped = false;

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
    if (stopped) return;
    // The jitter keeps a plant's screens from all reconnecting in the same instant.
    after(Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2), open);
    failures += 1;
  }

  function open(): void {
    // The next attempt starts with the other transport, unless this one delivers a frame.
    const tried = first;
    first = tried === 'websocket' ? 'polling' : 'websocket';
    socket = createSocket(tried, retry);
    socket.on('connect', () => after(FIRST_FRAME_TIMEOUT_MS, retry));
    socket.on('frame', (frame: Frame, acknowledge?: () => void) => {
      failures = 0;
      first = tried;
      after(FRAME_TIMEOUT_MS, retry);
      acknowledge?.();
      onFrame(frame);
    });
    socket.on('disconnect', retry).on('connect_error', retry);
    after(HANDSHAKE_TIMEOUT_MS, retry);
  }

  open();
  return () => {
    stopped = true;
    close();
  };
}

export type LiveSocket = Socket<ServerEvents, ClientEvents>;
type Transport = 'websocket' | 'polling';

/**
 * Makes one attempt, with no reconnection. Socket.IO falls back to polling only if a WebSocket fails to open. A proxy
 * may accept one and then drop or stall it, so the caller's next attempt should poll first.
 */
export function openSocket(auth: SocketAuth | undefined, first: Transport, namespace = '/'): Socket {
  return io(namespace, {
    auth,
    transports: first === 'websocket' ? ['websocket', 'polling'] : ['polling', 'websocket'],
    tryAllTransports: true,
    reconnection: false,
    forceNew: true,
  });
}

/** When the server refuses a socket, it sends the same error code as the HTTP API would. */
export const errorCodeOf = (error: Error & { data?: { code?: string } }): string | undefined =>
  error.data?.code;
