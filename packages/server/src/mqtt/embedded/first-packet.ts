import type { Socket } from 'node:net';
import { parser, type IConnectPacket } from 'mqtt-packet';
import { MAX_CONTROL_BYTES } from './packets.ts';

const WAIT_MS = 10_000;

/**
 * Reads a new connection's CONNECT packet and puts the bytes back, so that a broker can take over as if
 * nothing had been read. Gives null if something else comes first, or nothing in time.
 */
export function peekConnect(socket: Socket): Promise<IConnectPacket | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    let first: IConnectPacket | null | undefined;
    const packets = parser()
      .on('packet', (packet) => first === undefined && (first = packet.cmd === 'connect' ? packet : null))
      .on('error', () => (first ??= null));

    const finish = (): void => {
      clearTimeout(timer);
      socket.off('readable', read).off('close', finish);
      if (first) socket.unshift(Buffer.concat(chunks));
      resolve(first ?? null);
    };
    const read = (): void => {
      const chunk = socket.read() as Buffer | null;
      if (!chunk) return;
      chunks.push(chunk);
      bytes += chunk.length;
      packets.parse(chunk);
      if (first !== undefined || bytes > MAX_CONTROL_BYTES) finish();
    };
    const timer = setTimeout(finish, WAIT_MS);
    socket.on('readable', read).on('close', finish);
  });
}
