import { io } from 'socket.io-client';

/** Opens a client that subscribes at every connection and records its frames. Without `sensors` it subscribes to all. */
export function openScreen(url, token, sensors, options = {}) {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true, ...options });
  const frames = [];
  socket.on('connect', () => socket.emit('subscribe', sensors ? { sensors } : { all: true }, () => {}));
  socket.on('frame', (frame, acknowledge) => frames.push(frame) && acknowledge());
  return {
    frames,
    temperatures: () => frames.flatMap(({ samples }) => samples.map(({ values }) => values[100])),
    trouble: () => frames.at(-1)?.trouble,
    /** Returns the client's TCP socket, so that a test can pause or cut it. */
    tcpSocket: () => socket.io.engine.transport.ws._socket,
    close: () => void socket.close(),
  };
}

/** Opens a client that watches as a tab does, and shows no sensor's values. */
export function openTab(url, token) {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
  const concerns = new Map();
  socket.on('connect', () => socket.emit('watch', { sensors: [] }, () => {}));
  socket.on('frame', ({ summaries = [] }, acknowledge) => {
    for (const { concern, sensors } of summaries) for (const code of sensors) concerns.set(code, concern);
    acknowledge();
  });
  return { concernOf: (code) => concerns.get(code), close: () => void socket.close() };
}
