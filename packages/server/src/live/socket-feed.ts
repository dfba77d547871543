import type { Trouble } from '@thrum/protocol';
import type { Selection } from '../plant/sensor-directory.ts';
import type { FrameText } from './frame-text.ts';
import type { LiveStore } from './live-store.ts';
import { ScreenFeed } from './screen-feed.ts';
import type { OpenScreen, Screens } from './screens.ts';

interface FrameSocket {
  emit(event: 'frame', frame: FrameText, acknowledge: () => void): unknown;
  on(event: 'disconnect', listener: () => void): unknown;
  disconnect(close: boolean): unknown;
}

export interface FeedSources {
  store: LiveStore;
  sensorsOf(
    companyId: number,
    selection: Selection,
  ): Promise<{ id: number; code: string; areaCode: string }[]>;
  trouble: () => Trouble | undefined;
  lostBrokersOf: (companyId: number) => string[];
}

export interface SocketFeed {
  /** Replaces what the socket gets. `onReady` runs just before the snapshot is sent. */
  show(selection: Selection, onReady?: () => void): Promise<void>;
  isWatching(): boolean;
}

export type OpenFeed = (socket: FrameSocket, companyId: number, tellAssetsChanged: () => void) => SocketFeed;

export function feedOpener(screens: Screens, sources: FeedSources): OpenFeed {
  return (socket, companyId, tellAssetsChanged) => {
    const disconnect = (): void => void socket.disconnect(true);
    let shown: Selection = { sensors: [] };
    // A failure disconnects it.
    const reload = (): void => void socketFeed.show(shown).catch(() => undefined);
    const place = Math.random();
    const feed = new ScreenFeed(
      {
        send: (frame, done) => socket.emit('frame', frame, done),
        gapMs: (sentAt) => screens.gapAfter(sentAt, place),
        disconnect,
        reload,
        lostBrokers: () => sources.lostBrokersOf(companyId),
      },
      sources.trouble,
    );
    const screen: OpenScreen = { companyId, feed, tellAssetsChanged };
    screens.add(screen);
    socket.on('disconnect', () => screens.remove(screen));

    const socketFeed: SocketFeed = {
      isWatching: () => !feed.isUnanswered,
      // Listens before it reads the snapshot, so that no value falls between the two.
      async show(selection, onReady) {
        shown = selection;
        feed.restart();
        screens.subscribe(screen, selection);
        try {
          const sensors = new Map(
            (await sources.sensorsOf(companyId, selection)).map((one) => [one.id, one]),
          );
          const latest = await sources.store.latest([...sensors.keys()]);
          onReady?.();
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
      },
    };
    return socketFeed;
  };
}
