import type { ClientEvents, ServerEvents, SocketAuth } from '@thrum/protocol';
import { io, type Socket } from 'socket.io-client';

export type LiveSocket = Socket<ServerEvents, ClientEvents>;

export const SOCKET_OPTIONS = {
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  reconnection: false,
  forceNew: true,
};

/**
 * One attempt, with no reconnection. Socket.IO falls back by itself only from a WebSocket that fails to open,
 * not from one that a proxy accepts and then drops or starves, so the next attempt should poll first.
 */
export function openSocket(auth: SocketAuth | undefined, first: 'websocket' | 'polling'): LiveSocket {
  return io({
    ...SOCKET_OPTIONS,
    auth,
    ...(first === 'polling' && { transports: ['polling', 'websocket'] }),
  });
}
