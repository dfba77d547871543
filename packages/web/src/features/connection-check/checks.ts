import type { IntakeStatus, SocketAuth } from '@thrum/protocol';
import { fetchIntakeStatus } from '../../api/public.ts';
import { renewSession } from '../../api/session.ts';
import { type LiveSocket, openSocket } from '../../live/connection.ts';
import { useSession } from '../../state/session.ts';

const TIMEOUT_MS = 8000;

export async function checkApi(): Promise<IntakeStatus & { ms: number }> {
  const start = performance.now();
  const status = await fetchIntakeStatus();
  return { ...status, ms: Math.round(performance.now() - start) };
}

type SocketResult =
  | { outcome: 'frames' | 'signInToTest'; transport: 'websocket' | 'polling' }
  | { outcome: 'socketSilent' | 'socketRefused' | 'noFrames'; transport?: never };

function tryTransport(auth: SocketAuth | undefined, first: 'websocket' | 'polling'): Promise<SocketResult> {
  const socket: LiveSocket = openSocket(auth, first);
  const transport = (): 'websocket' | 'polling' =>
    socket.io.engine.transport.name === 'websocket' ? 'websocket' : 'polling';
  let timer: ReturnType<typeof setTimeout>;

  return new Promise<SocketResult>((resolve) => {
    timer = setTimeout(
      () => resolve({ outcome: socket.connected ? 'noFrames' : 'socketSilent' }),
      TIMEOUT_MS,
    );
    socket.on('connect', () => socket.emit('subscribe', { sensors: [] }, () => undefined));
    socket.on('frame', () => resolve({ outcome: 'frames', transport: transport() }));
    socket.on('connect_error', (error: Error & { data?: unknown }) => {
      // Only Thrum's own refusal carries data, so it proves to a visitor that the socket reaches the server.
      if (!error.data) resolve({ outcome: 'socketSilent' });
      else resolve(auth ? { outcome: 'socketRefused' } : { outcome: 'signInToTest', transport: transport() });
    });
  }).finally(() => {
    clearTimeout(timer);
    socket.disconnect();
  });
}

async function trySocket(auth: SocketAuth | undefined): Promise<SocketResult> {
  const result = await tryTransport(auth, 'websocket');
  return result.outcome === 'socketSilent' ? tryTransport(auth, 'polling') : result;
}

function currentAuth(): SocketAuth | undefined {
  const { session, company } = useSession.getState();
  return session && company ? { token: session.token, company } : undefined;
}

export async function checkSocket(): Promise<SocketResult> {
  const auth = currentAuth();
  const result = await trySocket(auth);
  if (!auth || result.outcome !== 'socketRefused') return result;
  // An expired token is not a fault of the connection, so it is renewed and tried again.
  return renewSession(auth.token).then(
    () => trySocket(currentAuth()),
    () => result,
  );
}
