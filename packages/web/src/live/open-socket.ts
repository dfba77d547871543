import type { ClientEvents, ServerEvents, SocketAuth } from '@thrum/protocol';
import { io, type Socket } from 'socket.io-client';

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
export const refusalIn = (error: Error & { data?: { code?: string } }): string | undefined =>
  error.data?.code;
