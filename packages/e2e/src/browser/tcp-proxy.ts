import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * Starts a TCP proxy to Thrum, or to a service with a `port`. It can hang like a pulled cable, and then passes and closes nothing.
 * `onWebSocket` gets each connection that asks for a WebSocket upgrade, and the proxy forwards no more of it.
 */
export async function startTcpProxy(target, onWebSocket) {
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(Number(target.port ?? target.settings.THRUM_PORT), '127.0.0.1');
    near.on('data', (bytes) => {
      if (!onWebSocket || !/^upgrade: websocket/im.test(bytes)) return;
      far.unpipe().resume();
      onWebSocket(near);
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  return {
    url: `http://127.0.0.1:${port}`,
    hang() {
      server.close();
      for (const socket of sockets) socket.unpipe().resume();
    },
    /** Lets new connections through. An old one stays silent, and is reset only if it is used again. */
    async resume() {
      for (const socket of sockets) socket.once('data', () => socket.resetAndDestroy());
      await once(server.listen(port, '127.0.0.1'), 'listening');
    },
  };
}
