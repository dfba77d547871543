import type { Socket } from 'node:net';

/** mosquitto.conf has the same. */
const MAX_PUBLISH_BYTES = 16 * 1024 * 1024;
export const MAX_CONTROL_BYTES = 256 * 1024;
const PUBLISH = 3;

/**
 * Follows the lengths in the packets' headers as the broker reads the socket, and closes it at the first
 * that is over its cap, before that packet is gathered. `onClosed` gets its topic, if that has come.
 * The broker must be listening for 'readable' already, or this would set the socket flowing.
 */
export function capPackets(socket: Socket, onClosed: (topic: string) => void): void {
  let toSkip = 0;
  /** The packet whose length is being read, seven bits a byte. */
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
        const named = isPublish && at + 2 <= chunk.length;
        onClosed(named ? chunk.toString('utf8', at + 2, at + 2 + chunk.readUInt16BE(at)) : '');
        socket.destroy();
      }
      at += header.length;
      header = null;
    }
    toSkip = Math.max(0, at - chunk.length);
  });
}
