import './data-table.css';
import type { ReactElement, ReactNode } from 'react';

/** On a narrow screen it scrolls sideways by itself, by keyboard too, and leaves the page still. */
export function DataTable({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="data-table" role="group" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
