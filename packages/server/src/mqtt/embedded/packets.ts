// These functions read a gateway's raw socket, to make checks that Aedes has no hook for.
import type { Socket } from 'node:net';
import { parser, type IConnectPacket } from 'mqtt-packet';

const CONNECT_TIMEOUT_MS = 10_000;
/** The bundled mosquitto.conf sets the same limit. */
const MAX_PUBLISH_BYTES = 16 * 1024 * 1024;
const MAX_CONTROL_BYTES = 256 * 1024;
const PUBLISH = 3;

/**
 * Reads a new connection's CONNECT packet and puts the bytes back, so that Aedes can take over as if
 * nothing had been read. Returns null if another packet comes first, or if none comes in time.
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
    const timer = setTimeout(finish, CONNECT_TIMEOUT_MS);
    socket.on('readable', read).on('close', finish);
  });
}

/**
 * Follows the lengths in the packets' headers as Aedes reads the socket, and closes the socket at the first packet that
 * is too large, before that packet is buffered. `onTooLarge` gets the packet's topic, if that has arrived.
 * Aedes must already be listening for 'readable', or the 'data' listener would switch the socket to flowing mode.
 */
export function limitPacketSize(socket: Socket, onTooLarge: (topic: string) => void): void {
  let toSkip = 0;
  /** This is set while a packet's length is being read, which comes seven bits to a byte. */
  let header: { type: number; length: number; weight: number } | null = null;

  socket.on('data', (chunk: Buffer) => {
    let at = toSkip;
    while (at < chunk.length && !socket.destroyed) {
      const byte = chunk.readUInt8(at++);
      if (!header) {
        header = { type: byte >> 4, length: 0, weight: 1 };
        continue;
      }
      header.length += (byte & 0x7f) * header.weight;
      header.weight *= 128;
      if (byte & 0x80) continue;
      const isPublish = header.type === PUBLISH;
      if (header.length > (isPublish ? MAX_PUBLISH_BYTES : MAX_CONTROL_BYTES)) {
        const hasTopic = isPublish && at + 2 <= chunk.length;
        onTooLarge(hasTopic ? chunk.toString('utf8', at + 2, at + 2 + chunk.readUInt16BE(at)) : '');
        socket.destroy();
      }
      at += header.length;
      header = null;
    }
    toSkip = Math.max(0, at - chunk.length);
  });
}
