import { create } from 'zustand';

/** One time, marked on every chart of the page. */
interface Cursor {
  /** Under the pointer. */
  hovered: number | null;
  /** Set by a click, a tap or the arrow keys. It stays, so that a note can be put there. */
  pinned: number | null;
}

export const NO_CURSOR: Cursor = { hovered: null, pinned: null };

export const useCursor = create<Cursor>(() => NO_CURSOR);
