import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { LeftOutOfPrint } from './left-out-of-print.tsx';
import { useRowsInView } from './use-rows-in-view.ts';

interface CardGridProps<T> {
  items: readonly T[];
  /** The list has this many items, including those that are behind a button. */
  total: number;
  /** This class lays cards out as a grid, and so decides how many fit in a row. */
  className: string;
  estimatedHeight: number;
  isWhole: boolean;
  children: (item: T) => ReactNode;
}

function RowsInView<T>({
  items,
  total,
  className,
  estimatedHeight,
  children,
}: CardGridProps<T>): ReactElement {
  const ruler = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(0);
  useLayoutEffect(() => {
    const grid = ruler.current;
    if (!grid) return;
    const measure = (): void => setColumns(getComputedStyle(grid).gridTemplateColumns.split(' ').length);
    const observer = new ResizeObserver(measure);
    observer.observe(grid);
    measure();
    return () => observer.disconnect();
  }, []);
  const count = columns === 0 ? 0 : Math.ceil(items.length / columns);
  const { listProps, rows, spaceAfter } = useRowsInView({
    count,
    estimatedHeight,
    overscan: 1,
    isWhole: false,
  });
  function cardsOf(row: number, isEntrance: boolean): readonly T[] {
    const cards = items.slice(row * columns, (row + 1) * columns);
    if (!isEntrance) return cards;
    return row === 0 ? cards.slice(0, 1) : cards.slice(-1);
  }
  const drawn = rows.reduce((sum, { index, isEntrance }) => sum + cardsOf(index, isEntrance).length, 0);
  return (
    <div className="rows-in-view" style={{ paddingBottom: spaceAfter }} {...listProps}>
      <LeftOutOfPrint drawn={drawn} total={total} />
      <div ref={ruler} className={className} />
      {rows.map(({ index, spaceBefore, isEntrance, props }) => (
        <div key={index} className={className} style={{ marginTop: spaceBefore }} {...props}>
          {cardsOf(index, isEntrance).map(children)}
        </div>
      ))}
    </div>
  );
}

/** Unless it is whole, the grid draws only its rows that are in view. */
export function CardGrid<T>(props: CardGridProps<T>): ReactElement {
  const { items, className, isWhole, children } = props;
  return isWhole ? <div className={className}>{items.map(children)}</div> : <RowsInView {...props} />;
}
