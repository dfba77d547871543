import { msg, preferredLanguage } from '@thrum/domain';
import {
  ACCOUNT_NAMESPACE,
  subscriptionSchema,
  type ServerEvents,
  type SubscribeAnswer,
} from '@thrum/protocol';
import { Mutex } from 'async-mutex';
import { Server, type Socket } from 'socket.io';
import { Decoder } from 'socket.io-parser';
import { chooseMembership, requireUser, Sessions, type Viewer } from '../accounts/index.ts';
import { SensorDirectory } from '../plant/index.ts';
import { ApiError, authenticateSockets, toApiError, type Api, type Log } from '../platform/index.ts';
import { AccessWatch } from './access-watch.ts';
import { FrameEncoder, type WithFrameText } from './frame-text.ts';
import { Screens, type ScreenDependencies } from './screens.ts';

const FORMS = '{sensors: [code]}, {area: code}, {all: true}';

/** Nothing that a client sends is trusted until it has been parsed. */
type ClientEvents = Record<'subscribe', (...sent: unknown[]) => void>;
type ScreenSocket = Socket<ClientEvents, WithFrameText<ServerEvents>, never, Viewer & { companyId: number }>;

interface SocketDependencies extends ScreenDependencies {
  log: Log;
}

export interface Sockets {
  io: Server;
  screens: Screens;
}

function serveScreen(socket: ScreenSocket, screens: Screens, { database, log }: SocketDependencies): void {
  const { companyId } = socket.data;
  const screen = screens.open(socket, companyId, () => socket.emit('assets'));

  async function subscribe(sent: unknown, answer: (answer: SubscribeAnswer) => void): Promise<void> {
    const subscription = subscriptionSchema.safeParse(sent).data;
    if (!subscription) {
      throw new ApiError(
        400,
        'invalid_input',
        msg('server-errors:request.badSubscription', { forms: FORMS }),
      );
    }
    if ('area' in subscription)
      await new SensorDirectory(database.read).checkArea(companyId, subscription.area);
    await screens.subscribe(screen, subscription, () => answer({ ok: true }));
  }

  const mutex = new Mutex();
  socket.on('subscribe', (...sent) => {
    const callback = sent.at(-1);
    const answer =
      typeof callback === 'function' ? (callback as (answer: SubscribeAnswer) => void) : () => undefined;
    mutex
      .runExclusive(() => (socket.connected ? subscribe(sent[0], answer) : undefined))
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) log.warn({ err: error }, 'Could not read a snapshot');
        answer(
          toApiError(error).bodyIn(
            preferredLanguage(socket.handshake.headers['accept-language']?.split(',') ?? []),
          ),
        );
      });
  });
}

export function attachSockets(api: Api, dependencies: SocketDependencies): Sockets {
  const { database, live, log } = dependencies;
  const sessions = new Sessions(database);
  const io = new Server(api.server, { serveClient: false, parser: { Encoder: FrameEncoder, Decoder } });
  const screens = new Screens(dependencies);
  const accessWatch = new AccessWatch(database, log);
  live.addListener(screens);
  live.addListener(accessWatch);

  authenticateSockets(io.sockets, async (token, companyKey): Promise<Viewer> => {
    const caller = await sessions.authenticate(token);
    return { ...caller, companyId: chooseMembership(caller, companyKey).companyId };
  });
  io.on('connection', (socket: ScreenSocket) => {
    accessWatch.add(socket);
    serveScreen(socket, screens, dependencies);
  });

  // A page outside any company gets only the events about its user's account.
  const account = io.of(ACCOUNT_NAMESPACE);
  authenticateSockets(account, async (token): Promise<Viewer> => ({
    ...requireUser(await sessions.authenticate(token)),
    companyId: null,
  }));
  account.on('connection', (socket) => accessWatch.add(socket));

  api.addHook('preClose', (done) => {
    screens.stop();
    accessWatch.stop();
    // Clients reconnect by themselves after their transport is closed, but not after their socket is.
    io.engine.close();
    done();
  });
  return { io, screens };
}
