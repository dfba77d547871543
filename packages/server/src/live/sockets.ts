import type { Server as HttpServer } from 'node:http';
import { preferredLanguage, say } from '@thrum/domain';
import {
  ACCOUNT_NAMESPACE,
  socketAuthSchema,
  subscriptionSchema,
  type ServerEvents,
  type SubscribeAnswer,
  type Subscription,
  type Trouble,
} from '@thrum/protocol';
import { Server, type Namespace, type Socket } from 'socket.io';
import { ApiError, toApiError } from '../platform/http/api-error.ts';
import type { Log } from '../platform/log.ts';
import { AccessWatch, type LapsedAmong } from './access-watch.ts';
import type { LiveStore, Viewer } from './live-store.ts';
import { ScreenFeed } from './screen-feed.ts';
import { Screens, type OpenScreen } from './screens.ts';

const FORMS = '{sensors: [code]}, {area: code}, {all: true}';
const TICK_MS = 25;

type CompanyViewer = Viewer & { companyId: number };

/** Whatever a client sends is unchecked. */
type Heard = Record<'subscribe', (...sent: unknown[]) => void>;
type ScreenSocket = Socket<Heard, ServerEvents, never, CompanyViewer>;

export interface SocketParts {
  store: LiveStore;
  admit(token: string, companyKey: string | null | undefined): Promise<CompanyViewer>;
  /** For a page outside any company. */
  admitUser(token: string): Promise<Viewer>;
  lapsedAmong: LapsedAmong;
  /** Fails if the company has no such area. */
  checkArea(companyId: number, code: string): Promise<unknown>;
  sensorsOf(
    companyId: number,
    subscription: Subscription,
  ): Promise<{ id: number; code: string; areaCode: string }[]>;
  trouble: () => Trouble | undefined;
  log: Log;
}

function serveScreen(socket: ScreenSocket, screens: Screens, parts: SocketParts): void {
  const disconnect = (): void => void socket.disconnect(true);
  const feed = new ScreenFeed(
    { send: (frame, done) => socket.emit('frame', frame, done), disconnect },
    parts.trouble,
  );
  const screen: OpenScreen = {
    companyId: socket.data.companyId,
    feed,
    tellAssetsChanged: () => socket.emit('assets'),
  };
  screens.add(screen);
  socket.on('disconnect', () => screens.remove(screen));

  /** Listens before it reads the snapshot, so that no value falls between the two. */
  async function subscribe(sent: unknown, answer: (answer: SubscribeAnswer) => void): Promise<void> {
    const subscription = subscriptionSchema.safeParse(sent).data;
    if (!subscription) {
      throw new ApiError(
        400,
        'invalid_input',
        say(
          `Subscribe with ${FORMS}.`,
          `Berlangganan dengan ${FORMS}.`,
          `${FORMS} のいずれかで購読してください。`,
        ),
      );
    }
    if ('area' in subscription) await parts.checkArea(screen.companyId, subscription.area);
    feed.restart();
    screens.subscribe(screen, subscription);
    try {
      const sensors = new Map(
        (await parts.sensorsOf(screen.companyId, subscription)).map((one) => [one.id, one]),
      );
      const latest = await parts.store.latest([...sensors.keys()]);
      answer({ ok: true });
      feed.start(
        latest.map((value) => {
          const { code = '', areaCode = '' } = sensors.get(value.sensorId) ?? {};
          return { ...value, code, areaCode };
        }),
      );
    } catch (error) {
      // Without a snapshot there is nothing true to send. The client connects again and gets one.
      setImmediate(disconnect);
      throw error;
    }
  }

  let lastSubscribe = Promise.resolve();
  socket.on('subscribe', (...sent) => {
    const callback = sent.at(-1);
    const answer =
      typeof callback === 'function' ? (callback as (answer: SubscribeAnswer) => void) : () => undefined;
    lastSubscribe = lastSubscribe
      .then(() => (socket.connected ? subscribe(sent[0], answer) : undefined))
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) parts.log.warn({ err: error }, 'Could not read a snapshot');
        answer(
          toApiError(error).bodyIn(
            preferredLanguage(socket.handshake.headers['accept-language']?.split(',') ?? []),
          ),
        );
      });
  });
}

function guard<Holder extends Viewer>(
  namespace: Namespace<Heard, ServerEvents, never, Holder>,
  admit: (token: string, companyKey: string | null | undefined) => Promise<Holder>,
  watch: AccessWatch,
): void {
  namespace.use((socket, next) => {
    const { token = '', company } = socketAuthSchema.safeParse(socket.handshake.auth).data ?? {};
    admit(token, company).then(
      (viewer) => {
        socket.data = viewer;
        next();
      },
      (error: unknown) => {
        const { code, message } = toApiError(error);
        next(Object.assign(new Error(message), { data: { code } }));
      },
    );
  });
  namespace.on('connection', (socket) => {
    const forget = watch.add({
      viewer: socket.data,
      tell: (event) => socket.emit(event),
      disconnect: () => socket.disconnect(true),
    });
    socket.on('disconnect', forget);
  });
}

export function attachSockets(http: HttpServer, parts: SocketParts): { close(): void } {
  const io = new Server<Heard, ServerEvents, never, CompanyViewer>(http, { serveClient: false });
  const screens = new Screens();
  const watch = new AccessWatch(parts.lapsedAmong, parts.log);
  parts.store.listen(screens);
  parts.store.listen({ onValues: () => undefined, onNotice: (notice) => watch.onNotice(notice) });

  guard(io.sockets, (token, company) => parts.admit(token, company), watch);
  guard<Viewer>(io.of(ACCOUNT_NAMESPACE), (token) => parts.admitUser(token), watch);
  io.on('connection', (socket) => serveScreen(socket, screens, parts));

  const ticker = setInterval(() => screens.tick(), TICK_MS);
  return {
    close() {
      clearInterval(ticker);
      watch.stop();
      // Closing the transports, not the sockets, leaves clients free to reconnect by themselves.
      io.engine.close();
    },
  };
}
