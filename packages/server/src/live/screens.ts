import type { Selection } from '../plant/sensor-directory.ts';
import { Audience } from './audience.ts';
import type { LiveEvent, LiveListener, LiveValue } from './live-store.ts';
import type { ScreenFeed } from './screen-feed.ts';

/** A plant that is being discovered changes all the time, and every screen asks for the tree when told. */
const ASSETS_GAP_MS = 1000;
/** A frame costs far more than a value in it, so the screens of a node share this many a second. */
const FRAMES_PER_SECOND = 2000;
const LONGEST_FRAME_GAP_MS = 200;

export interface OpenScreen {
  companyId: number;
  feed: ScreenFeed;
  tellAssetsChanged(): void;
}

/** The screens connected to this node. A company's values reach only that company's audience. */
export class Screens implements LiveListener {
  readonly #open = new Set<OpenScreen>();
  readonly #audiences = new Map<number, Audience>();
  readonly #changedCompanies = new Set<number>();
  #assetsToldAt = -Infinity;

  /**
   * From a screen's last frame to its next turn. `place` is its own fraction of the round: by equal gaps alone,
   * one pause would bunch every screen's frames for good, and each bunch would hold up the readings.
   */
  gapAfter(sentAt: number, place: number): number {
    const roundMs = Math.min(LONGEST_FRAME_GAP_MS, (1000 * this.#open.size) / FRAMES_PER_SECOND);
    return roundMs - ((sentAt + place * roundMs) % roundMs);
  }

  add(screen: OpenScreen): void {
    this.#open.add(screen);
  }

  remove(screen: OpenScreen): void {
    this.#open.delete(screen);
    this.#audiences.get(screen.companyId)?.leave(screen.feed);
  }

  subscribe(screen: OpenScreen, selection: Selection): void {
    if (!this.#open.has(screen)) return;
    const audience = this.#audiences.get(screen.companyId) ?? new Audience();
    this.#audiences.set(screen.companyId, audience);
    audience.subscribe(screen.feed, selection);
  }

  onValues(companyId: number, values: readonly LiveValue[]): void {
    this.#audiences.get(companyId)?.deliver(values, (feed, value) => feed.add(value));
  }

  onEvent(notice: LiveEvent): void {
    if (notice.kind === 'assets') {
      this.#changedCompanies.add(notice.companyId);
      this.#tellAssets();
    } else if (notice.kind === 'backfill') {
      this.#audiences.get(notice.companyId)?.deliver(notice.sensors, (feed, { code }) => feed.revise(code));
    }
  }

  tick(): void {
    for (const screen of this.#open) screen.feed.flush();
    this.#tellAssets();
  }

  #tellAssets(): void {
    if (this.#changedCompanies.size === 0 || performance.now() - this.#assetsToldAt < ASSETS_GAP_MS) return;
    for (const screen of this.#open)
      if (this.#changedCompanies.has(screen.companyId)) screen.tellAssetsChanged();
    this.#changedCompanies.clear();
    this.#assetsToldAt = performance.now();
  }
}
