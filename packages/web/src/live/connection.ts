import type { ClientEvents, Frame, ServerEvents, SocketAuth } from '@thrum/protocol';
import { io, type Socket } from 'socket.io-client';

/** Frames come every second or two. Socket.IO by itself takes 45 s to notice a hung link. */
export const SILENCE_MS = 4000;
const HANDSHAKE_MS = 5000;
const FIRST_FRAME_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** Opens a socket on which frames will come. `retry` gives it up for another. */
export type SocketFactory = (first: Transport, retry: () => void) => Socket;

/**
 * Keeps one socket open until the returned function is called. Socket.IO gives up after a refusal or a
 * server-side disconnect, so every kind of failure takes the same way here: a new socket.
 */
export function keepConnected(dial: SocketFactory, onFrame: (frame: Frame) => void): () => void {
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
    // The jitter keeps a plant's screens from all returning in the same instant.
    after(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2), open);
    failures += 1;
  }

  function open(): void {
    // The next attempt begins the other way, unless this one brings a frame.
    const tried = first;
    first = tried === 'websocket' ? 'polling' : 'websocket';
    socket = dial(tried, retry);
    socket.on('connect', () => after(FIRST_FRAME_MS, retry));
    socket.on('frame', (frame: Frame, acknowledge?: () => void) => {
      failures = 0;
      first = tried;
      after(SILENCE_MS, retry);
      acknowledge?.();
      onFrame(frame);
    });
    socket.on('disconnect', retry).on('connect_error', retry);
    after(HANDSHAKE_MS, retry);
  }

  open();
  return () => {
    stopped = true;
    close();
  };
}

export type LiveSocket = Socket<ServerEvents, ClientEvents>;
export type Transport = 'websocket' | 'polling';

/**
 * One attempt, with no reconnection. Socket.IO falls back by itself only from a WebSocket that fails to open,
 * not from one that a proxy accepts and then drops or starves, so the next attempt should poll first.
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

/** The code of the HTTP error that a refusal stands for. */
export const errorCodeOf = (error: Error & { data?: { code?: string } }): string | undefined =>
  error.data?.code;
