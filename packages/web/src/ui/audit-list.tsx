import './audit-list.css';
import type { AuditEntry } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { accountEventIn } from './account-events.ts';
import { useAuditTexts } from './audit-texts.ts';
import { useFieldName, useFieldValue } from './audit-words.ts';

function Entry({ entry }: { entry: AuditEntry }): ReactElement {
  const nameOf = useFieldName();
  const said = useFieldValue();
  const text = useAuditTexts();
  const timeZone = useTimeZone();
  const { time, actor, verb, kind, name } = entry;
  const event = accountEventIn(entry);
  const hasBefore = verb !== 'create' && verb !== 'import';
  const changes = Object.entries(entry.changes).filter(([field]) => field !== event?.field);

  return (
    <li>
      <p>
        <span>
          {event ? text(event.name) : text(verb, { kind: text(kind) })}
          {name && ': '}
          <strong>{name}</strong>
        </span>
        <small>
          {actor} · {formatTime(time, timeZone)}
        </small>
      </p>
      {changes.map(([field, { from, to }]) => (
        <small key={field}>
          {nameOf(field)}: {hasBefore && `${said(field, from)} → `}
          {said(field, to)}
        </small>
      ))}
    </li>
  );
}

/** Who changed what. */
export function AuditList({ entries }: { entries: readonly AuditEntry[] }): ReactElement {
  const text = useAuditTexts();
  if (entries.length === 0) return <p className="audit-empty">{text('empty')}</p>;
  return (
    <ol className="audit-list">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ol>
  );
}
