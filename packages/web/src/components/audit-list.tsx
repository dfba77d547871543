import './audit-list.css';
import type { AuditEntry, MappingOptions } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime, useTimeZone } from '../format/time.ts';
import { accountEventIn, type Change, changesOf, changesWithin } from './audit-changes.ts';
import { useFieldName, useFieldValue } from './field-texts.ts';
import { useOptionTexts } from './mapping-texts.ts';

/** Formats each change as a line such as "Location: Bay 1 → Bay 2". */
function useLines(entry: AuditEntry): string[] {
  const [nameOf, valueOf, optionTexts] = [useFieldName(), useFieldValue(), useOptionTexts()];
  const { verb, kind } = entry;
  const event = accountEventIn(entry);

  function line(name: string, { field, from, to }: Change): string {
    const [before, after] = [valueOf(field, from, kind, 'from'), valueOf(field, to, kind, 'to')];
    if (verb === 'delete') return `${name}: ${before}`;
    const isEdit = (verb === 'update' || verb === 'replace') && !(event && from === null);
    return isEdit ? `${name}: ${before} → ${after}` : `${name}: ${after}`;
  }

  return changesOf(entry).flatMap((change) => {
    if (change.field === event?.field) return [];
    if (change.field !== 'options') return line(nameOf(change.field, kind), change);
    // A mapping's options are logged as JSON text.
    const describeOptions = (json: unknown): object =>
      optionTexts(JSON.parse(String(json)) as MappingOptions);
    return changesWithin(describeOptions(change.from), describeOptions(change.to)).map(
      ({ field: label, from, to }) => line(label, { field: 'options', from, to }),
    );
  });
}

function Entry({ entry }: { entry: AuditEntry }): ReactElement {
  const { t } = useTranslation('audit');
  const timeZone = useTimeZone();
  const lines = useLines(entry);
  const { time, actor, verb, kind, name } = entry;
  const event = accountEventIn(entry);

  return (
    <li>
      <p>
        <span>
          {event ? t(`event.${event.name}`) : t(`action.${verb}`, { kind: t(`record.${kind}`) })}
          {name && ': '}
          <strong>{name}</strong>
        </span>
        <small>
          {actor} · {formatTime(time, timeZone)}
        </small>
      </p>
      {lines.map((line) => (
        <small key={line}>{line}</small>
      ))}
    </li>
  );
}

export function AuditList({ entries }: { entries: readonly AuditEntry[] }): ReactElement {
  const { t } = useTranslation('audit');
  if (entries.length === 0) return <p className="audit-empty">{t('empty')}</p>;
  return (
    <ol className="audit-list">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ol>
  );
}
