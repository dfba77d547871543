import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

// These ports lie below the ephemeral range, so that no outgoing connection takes the port of a server that is
// halted or not yet started.
const FIRST_PORT = 20_000;
const LAST_PORT = 32_000;
const MAX_TRIES = 200;

/** The UDP port of the same number is a lock between test processes, which the system frees at exit. */
function claim(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const lock = createSocket('udp4').unref();
    lock.once('error', () => lock.close(() => resolve(false)));
    lock.bind(port, LOOPBACK, () => resolve(true));
  });
}

function canListen(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer();
    server.once('error', () => resolve(false));
    server.listen(port, LOOPBACK, () => server.close(() => resolve(true)));
  });
}

/** Returns a loopback TCP port that no other caller gets for as long as this process lives. */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const port = randomInt(FIRST_PORT, LAST_PORT);
    if ((await claim(port)) && (await canListen(port))) return port;
  }
  throw new Error(`Found no free port between ${FIRST_PORT} and ${LAST_PORT}`);
}
