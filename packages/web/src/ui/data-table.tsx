import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';

interface DataTableProps {
  label: string;
  /** On a phone, each row of a stacked table becomes a block of labelled values. */
  stacked?: boolean;
  /** A table that draws only some of its rows gives the number of all, for screen readers. */
  rowCount?: number;
  children: ReactNode;
}

/** Copies each column's heading to its cells, for the style sheet to show when the rows are stacked. */
function labelCells(table: HTMLTableElement): void {
  const headings = [...(table.tHead?.rows[0]?.cells ?? [])].map((cell) => cell.textContent);
  for (const cell of table.querySelectorAll<HTMLTableCellElement>('tbody td:not(.row-actions)'))
    cell.dataset.label = headings[cell.cellIndex] ?? '';
}

/** A table that is wider than the screen scrolls sideways by itself, also by keyboard, so the page stays still. */
export function DataTable({ label, stacked = false, rowCount, children }: DataTableProps): ReactElement {
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    if (stacked && table.current) labelCells(table.current);
  });
  return (
    <div className="data-table" role="group" aria-label={label} tabIndex={0}>
      <table ref={table} data-stacked={stacked} aria-rowcount={rowCount}>
        {children}
      </table>
    </div>
  );
}
