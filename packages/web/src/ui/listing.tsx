import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from './data-table.tsx';
import { ShowMore } from './show-more.tsx';

const ROWS_PER_STEP = 25;

interface ListingProps {
  id?: string;
  title: string;
  count: number;
  lead?: string;
  action?: ReactNode;
  /** This is shown instead of an empty list. */
  empty?: ReactNode;
  children: ReactNode;
}

export function Listing({ id, title, count, lead, action, empty, children }: ListingProps): ReactElement {
  return (
    <section id={id} className="listing" aria-label={title}>
      <header>
        <div>
          <h2>
            {title} <small>{count}</small>
          </h2>
          {lead && <p>{lead}</p>}
        </div>
        {action}
      </header>
      {count === 0 ? empty : children}
    </section>
  );
}

interface RecordTableProps<T> {
  label: string;
  /** The table adds a last column for each row's buttons. */
  columns: string[];
  items: readonly T[];
  children: (item: T) => ReactNode;
}

export function RecordTable<T>({ label, columns, items, children }: RecordTableProps<T>): ReactElement {
  const { t } = useTranslation('common');
  return (
    <ShowMore items={items} step={ROWS_PER_STEP}>
      {(shown) => (
        <div className="panel">
          <DataTable label={label} stacked>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
                <th scope="col">
                  <span className="visually-hidden">{t('actions')}</span>
                </th>
              </tr>
            </thead>
            <tbody>{shown.map(children)}</tbody>
          </DataTable>
        </div>
      )}
    </ShowMore>
  );
}

interface SearchInputProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchInput({ label, value, onChange }: SearchInputProps): ReactElement {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
