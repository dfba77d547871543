import type { Server as HttpServer } from 'node:http';
import { preferredLanguage, say } from '@thrum/domain';
import {
  ACCOUNT_NAMESPACE,
  subscriptionSchema,
  type ServerEvents,
  type SubscribeAnswer,
} from '@thrum/protocol';
import { Mutex } from 'async-mutex';
import { Server, type Namespace, type Socket } from 'socket.io';
import { Decoder } from 'socket.io-parser';
import type { Viewer } from '../accounts/account-change.ts';
import { ApiError, toApiError } from '../platform/http/api-error.ts';
import { admitSockets } from '../platform/http/socket-admission.ts';
import type { Log } from '../platform/log.ts';
import { AccessWatch, type LapsedAmong } from './access-watch.ts';
import { FrameEncoder, type WithFrameText } from './frame-text.ts';
import { Screens } from './screens.ts';
import { feedOpener, type FeedSources, type OpenFeed } from './socket-feed.ts';

const FORMS = '{sensors: [code]}, {area: code}, {all: true}';
const TICK_MS = 10;

type CompanyViewer = Viewer & { companyId: number };

/** Whatever a client sends is unchecked. */
type Heard = Record<'subscribe', (...sent: unknown[]) => void>;
type Told = WithFrameText<ServerEvents>;
type ScreenSocket = Socket<Heard, Told, never, CompanyViewer>;

export interface SocketParts extends FeedSources {
  admit(token: string, companyKey: string | null | undefined): Promise<CompanyViewer>;
  /** For a page outside any company. */
  admitUser(token: string): Promise<Viewer>;
  lapsedAmong: LapsedAmong;
  /** Fails if the company has no such area. */
  checkArea(companyId: number, code: string): Promise<unknown>;
  log: Log;
}

function serveScreen(socket: ScreenSocket, openFeed: OpenFeed, parts: SocketParts): void {
  const { companyId } = socket.data;
  const feed = openFeed(socket, companyId, () => socket.emit('assets'));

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
    if ('area' in subscription) await parts.checkArea(companyId, subscription.area);
    await feed.show(subscription, () => answer({ ok: true }));
  }

  const mutex = new Mutex();
  socket.on('subscribe', (...sent) => {
    const callback = sent.at(-1);
    const answer =
      typeof callback === 'function' ? (callback as (answer: SubscribeAnswer) => void) : () => undefined;
    mutex
      .runExclusive(() => (socket.connected ? subscribe(sent[0], answer) : undefined))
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
  namespace: Namespace<Heard, Told, never, Holder>,
  admit: (token: string, companyKey: string | null | undefined) => Promise<Holder>,
  watch: AccessWatch,
): void {
  admitSockets(namespace, admit);
  namespace.on('connection', (socket) => {
    const forget = watch.add({
      viewer: socket.data,
      tell: (event) => socket.emit(event),
      disconnect: () => socket.disconnect(true),
    });
    socket.on('disconnect', forget);
  });
}

interface Sockets {
  /** For another kind of screen, with its own way in. */
  namespace: (name: string) => Namespace;
  openFeed: OpenFeed;
  close(): void;
}

export function attachSockets(http: HttpServer, parts: SocketParts): Sockets {
  const io = new Server<Heard, Told, never, CompanyViewer>(http, {
    serveClient: false,
    parser: { Encoder: FrameEncoder, Decoder },
  });
  const screens = new Screens();
  const openFeed = feedOpener(screens, parts);
  const watch = new AccessWatch(parts.lapsedAmong, parts.log);
  parts.store.addListener(screens);
  parts.store.addListener({ onEvent: (notice) => watch.onNotice(notice) });

  guard(io.sockets, (token, company) => parts.admit(token, company), watch);
  guard<Viewer>(io.of(ACCOUNT_NAMESPACE), (token) => parts.admitUser(token), watch);
  io.on('connection', (socket) => serveScreen(socket, openFeed, parts));

  const ticker = setInterval(() => screens.tick(), TICK_MS);
  return {
    namespace: (name) => io.of(name),
    openFeed,
    close() {
      clearInterval(ticker);
      watch.stop();
      // Closing the transports, not the sockets, leaves clients free to reconnect by themselves.
      io.engine.close();
    },
  };
}
