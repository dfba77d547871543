import './audit-list.css';
import { type AuditEntry, ROLES } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../lib/format-time.ts';
import { useTimeZone } from '../lib/time-zone.ts';
import { accountEventIn } from './account-events.ts';
import { useAuditTexts } from './audit-texts.ts';

function shown(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(shown).join(', ');
  if (typeof value === 'object') return Object.values(value).map(shown).join(' / ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function Entry({ entry }: { entry: AuditEntry }): ReactElement {
  const { t } = useTranslation();
  const text = useAuditTexts();
  const timeZone = useTimeZone();
  const { time, actor, verb, kind, name } = entry;
  const event = accountEventIn(entry);
  const changes = Object.entries(entry.changes).filter(([field]) => field !== event?.field);

  function said(field: string, value: unknown): string {
    const role = field === 'role' && ROLES.find((one) => one === value);
    return role ? t(`role.${role}`) : shown(value) || text('nothing');
  }

  return (
    <li>
      <p>
        <span>
          {event ? text(event.name) : text(verb, { kind: text(kind) })}: <strong>{name}</strong>
        </span>
        <small>
          {actor} · {formatTime(time, timeZone)}
        </small>
      </p>
      {changes.map(([field, { from, to }]) => (
        <small key={field}>
          <code>{field}</code> {said(field, from)} → {said(field, to)}
        </small>
      ))}
    </li>
  );
}

/** Who changed what. Fields go by their names in the API. */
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
