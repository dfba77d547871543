import type { Selection } from '../plant/sensor-directory.ts';
import type { LiveValue } from './live-store.ts';
import type { ScreenFeed } from './screen-feed.ts';

type Index = Map<string, Set<ScreenFeed>>;
type Addressed = Pick<LiveValue, 'code' | 'areaCode'>;

const EVERYTHING = '';

function areasIn(selection: Selection): string[] {
  if ('areas' in selection) return selection.areas;
  return ['area' in selection ? selection.area : EVERYTHING];
}

/** Which of one company's screens wants which sensor. Codes are matched, so a sensor may be asked for before it exists. */
export class Audience {
  readonly #bySensor: Index = new Map();
  readonly #byArea: Index = new Map();
  readonly #entries = new Map<ScreenFeed, { index: Index; keys: string[] }>();

  subscribe(feed: ScreenFeed, selection: Selection): void {
    this.leave(feed);
    const entry =
      'sensors' in selection
        ? { index: this.#bySensor, keys: selection.sensors }
        : { index: this.#byArea, keys: areasIn(selection) };
    this.#entries.set(feed, entry);
    for (const key of entry.keys) entry.index.set(key, (entry.index.get(key) ?? new Set()).add(feed));
  }

  leave(feed: ScreenFeed): void {
    const entry = this.#entries.get(feed);
    this.#entries.delete(feed);
    for (const key of entry?.keys ?? []) {
      const feeds = entry?.index.get(key);
      feeds?.delete(feed);
      if (feeds?.size === 0) entry?.index.delete(key);
    }
  }

  /** Gives each item to the screens that want its sensor, then lets those send. */
  deliver<Item extends Addressed>(
    items: readonly Item[],
    give: (feed: ScreenFeed, item: Item) => void,
  ): void {
    if (this.#entries.size === 0) return;
    const reached = new Set<ScreenFeed>();
    let feeds: ScreenFeed[] = [];
    let last: Item | undefined;
    for (const item of items) {
      // A sensor's values come in a row.
      if (item.code !== last?.code || item.areaCode !== last.areaCode) {
        feeds = this.#wanting(item);
        for (const feed of feeds) reached.add(feed);
      }
      for (const feed of feeds) give(feed, item);
      last = item;
    }
    for (const feed of reached) feed.flush();
  }

  #wanting({ code, areaCode }: Addressed): ScreenFeed[] {
    const feeds: ScreenFeed[] = [];
    for (const some of [this.#byArea.get(EVERYTHING), this.#byArea.get(areaCode), this.#bySensor.get(code)])
      if (some) for (const feed of some) feeds.push(feed);
    return feeds;
  }
}
