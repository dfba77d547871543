import { create } from 'zustand';

/** The cursor marks one time on every chart of the page. */
interface Cursor {
  hovered: number | null;
  /** A click, a tap or an arrow key pins the cursor. It then stays, so that a note can be added there. */
  pinned: number | null;
}

export const NO_CURSOR: Cursor = { hovered: null, pinned: null };

export const useCursor = create<Cursor>(() => NO_CURSOR);
