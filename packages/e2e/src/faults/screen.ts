import { io } from 'socket.io-client';

/** A client that subscribes at every connection, and keeps its frames. Without sensors it takes them all. */
export function openScreen(url, token, sensors, options = {}) {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true, ...options });
  const frames = [];
  socket.on('connect', () => socket.emit('subscribe', sensors ? { sensors } : { all: true }, () => {}));
  socket.on('frame', (frame, acknowledge) => frames.push(frame) && acknowledge());
  return {
    frames,
    temperatures: () => frames.flatMap(({ samples }) => samples.map(({ values }) => values[100])),
    trouble: () => frames.at(-1)?.trouble,
    /** Its TCP connection, to hold up or to cut. */
    cable: () => socket.io.engine.transport.ws._socket,
    close: () => void socket.close(),
  };
}
