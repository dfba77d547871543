import { defaultRangeExtractor, type Range, useWindowVirtualizer } from '@tanstack/react-virtual';
import { type FocusEvent, type RefCallback, useCallback, useLayoutEffect, useState } from 'react';

/** A page with no more rows than this is cheap enough to draw whole. */
export const MAX_WHOLE_ROWS = 100;

interface RowsOptions {
  count: number;
  /** A row is taken to be this high, in pixels, until it has been drawn. */
  estimatedHeight: number;
  /** This many rows are drawn beyond each edge of the window, so that Tab and a scroll find the next one there. */
  overscan: number;
  /** A short list is drawn whole, so that the browser can search and print all of it. */
  isWhole: boolean;
}

export interface RowInView {
  index: number;
  /** The rows between the previous drawn one and this one would be this high. */
  spaceBefore: number;
  /** The row is far from view, and is drawn only so that Tab can enter the list there. */
  isEntrance: boolean;
  /** These go on the row's element. */
  props: { 'data-index': number; ref?: RefCallback<HTMLElement> };
}

interface RowsInView {
  /** These go on the element that holds the rows. */
  listProps: { ref: RefCallback<HTMLElement>; onFocus: (event: FocusEvent) => void };
  rows: RowInView[];
  spaceAfter: number;
}

/** Anything above a list may change its height and so move the list, and then the page's height changes too. */
function useTopInPage(element: HTMLElement | null): number {
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    if (!element) return;
    const measure = (): void => setTop(Math.round(element.getBoundingClientRect().top + window.scrollY));
    const observer = new ResizeObserver(measure);
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return top;
}

/** Tab enters a list at its first or last row, and the row that has the focus would lose it if it were removed. */
function rowsToDraw(range: Range, focused: number | undefined): number[] {
  // The range of a list that is out of sight is its one nearest row, which needs no neighbours.
  const inView = range.startIndex === range.endIndex ? [range.startIndex] : defaultRangeExtractor(range);
  const aroundFocus = focused === undefined ? [] : [focused - 1, focused, focused + 1];
  return [...new Set([0, ...inView, ...aroundFocus, range.count - 1])]
    .filter((index) => index >= 0 && index < range.count)
    .sort((a, b) => a - b);
}

/**
 * Chooses the rows to draw of a list that scrolls with the page. The rows stay in the flow of the page, with empty space
 * for the others, so they keep their own layout.
 */
export function useRowsInView({ count, estimatedHeight, overscan, isWhole }: RowsOptions): RowsInView {
  const [list, setList] = useState<HTMLElement | null>(null);
  const [focused, setFocused] = useState<number>();
  const top = useTopInPage(isWhole ? null : list);
  const rangeExtractor = useCallback((range: Range) => rowsToDraw(range, focused), [focused]);
  // oxlint-disable-next-line react/incompatible-library -- Thrum does not use the React Compiler, which this rule is about.
  const virtualizer = useWindowVirtualizer({
    count,
    estimateSize: () => estimatedHeight,
    overscan,
    rangeExtractor,
    scrollMargin: top,
    // Until the list's place is known, it would be taken to be at the top of the page.
    enabled: !isWhole && top > 0,
  });

  function onFocus({ target }: FocusEvent): void {
    const row = target.closest<HTMLElement>('[data-index]');
    if (row && !isWhole) setFocused(Number(row.dataset.index));
  }

  const listProps = { ref: setList, onFocus };
  if (isWhole) {
    const rows = Array.from({ length: count }, (_, index) => ({
      index,
      spaceBefore: 0,
      isEntrance: false,
      props: { 'data-index': index },
    }));
    return { listProps, rows, spaceAfter: 0 };
  }
  const items = virtualizer.getVirtualItems();
  const { startIndex = 0, endIndex = 0 } = virtualizer.range ?? {};
  const isNearView = (index: number): boolean =>
    index >= startIndex - overscan && index <= endIndex + overscan;
  const rows = items.map(({ index, start }, at) => ({
    index,
    spaceBefore: start - (items[at - 1]?.end ?? top),
    isEntrance: !isNearView(index) && Math.abs(index - (focused ?? Infinity)) > 1,
    props: { 'data-index': index, ref: virtualizer.measureElement },
  }));
  return { listProps, rows, spaceAfter: rows.length > 0 ? 0 : count * estimatedHeight };
}
