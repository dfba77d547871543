import { REGISTER_ACTIONS, REGISTER_LEVELS, type RegisterChange, type RegisterReport } from '@thrum/protocol';
import type { ReactElement, ReactNode } from 'react';
import { Bounded } from '../../ui/bounded.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { useRegisterTexts } from './texts.ts';

const ROWS_AT_A_TIME = 100;

export function CountTable({ counts }: Pick<RegisterReport, 'counts'>): ReactElement {
  const text = useRegisterTexts();
  return (
    <div className="register-counts">
      <DataTable label={text('summary')}>
        <thead>
          <tr>
            <th>{text('record')}</th>
            {REGISTER_ACTIONS.map((action) => (
              <th key={action} className="numeric">
                {text(action)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {REGISTER_LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{text(level)}</th>
              {REGISTER_ACTIONS.map((action) => (
                <td key={action} className={counts[level][action] > 0 ? 'numeric' : 'numeric register-note'}>
                  {counts[level][action]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </div>
  );
}

interface RowListProps<Item> {
  label: string;
  headings: string[];
  items: Item[];
  /** An item's cells after its row number. */
  children: (item: Item) => ReactNode;
}

function RowList<Item extends { row: number }>({
  label,
  headings,
  items,
  children,
}: RowListProps<Item>): ReactElement {
  const text = useRegisterTexts();
  return (
    <div className="register-list">
      <Bounded items={items} step={ROWS_AT_A_TIME}>
        {(shown) => (
          <DataTable label={label}>
            <thead>
              <tr>
                {[text('row'), ...headings].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((item, index) => (
                <tr key={index}>
                  <td data-label={text('row')}>{item.row}</td>
                  {children(item)}
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
      </Bounded>
    </div>
  );
}

export function ErrorTable({ errors }: Pick<RegisterReport, 'errors'>): ReactElement {
  const text = useRegisterTexts();
  return (
    <RowList label={text('errorList')} headings={[text('column'), text('problem')]} items={errors}>
      {({ column, heading, value, message }) => (
        <>
          <td>
            {[column, heading].filter(Boolean).join(' · ')}
            {value && <code>{value}</code>}
          </td>
          <td>{message}</td>
        </>
      )}
    </RowList>
  );
}

export function ChangeTable({ changes }: Pick<RegisterReport, 'changes'>): ReactElement {
  const text = useRegisterTexts();
  const shown = (value: RegisterChange['fields'][number]['to']): ReactNode =>
    typeof value === 'boolean' ? text(value ? 'yes' : 'no') : value;
  return (
    <RowList
      label={text('changeList')}
      headings={[text('action'), text('record'), text('details')]}
      items={changes}
    >
      {({ action, level, name, place, fields }) => (
        <>
          <td className="register-action">{text(action)}</td>
          <th scope="row">
            {name}
            <small>{[text(level), place.join(' › ')].filter(Boolean).join(' · ')}</small>
          </th>
          <td>
            <ul>
              {fields.map(({ heading, from, to }) => (
                <li key={heading}>
                  <span className="register-note">{heading}</span>{' '}
                  {from !== null && from !== '' && <>{shown(from)} → </>}
                  {shown(to)}
                </li>
              ))}
            </ul>
          </td>
        </>
      )}
    </RowList>
  );
}
