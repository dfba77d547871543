import './audit-list.css';
import type { AuditEntry } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { useAuditTexts } from './audit-texts.ts';

function shown(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(shown).join(', ');
  if (typeof value === 'object') return Object.values(value).map(shown).join(' / ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Who changed what. Fields go by their names in the API. */
export function AuditList({ entries }: { entries: readonly AuditEntry[] }): ReactElement {
  const text = useAuditTexts();
  const timeZone = useTimeZone();
  if (entries.length === 0) return <p className="audit-empty">{text('empty')}</p>;
  return (
    <ol className="audit-list">
      {entries.map(({ id, time, actor, verb, kind, name, changes }) => (
        <li key={id}>
          <p>
            <span>
              {text(verb, { kind: text(kind) })}: <strong>{name}</strong>
            </span>
            <small>
              {actor} · {formatTime(time, timeZone)}
            </small>
          </p>
          {Object.entries(changes).map(([field, { from, to }]) => (
            <small key={field}>
              <code>{field}</code> {shown(from) || text('nothing')} → {shown(to) || text('nothing')}
            </small>
          ))}
        </li>
      ))}
    </ol>
  );
}
