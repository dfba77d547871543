import type { RawMessage } from '@thrum/protocol';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { type CSSProperties, type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { truncate } from '../../lib/text.ts';
import type { Subject } from './choice-modal.tsx';
import type { Click } from './click-paths.ts';
import { choiceAt, type Resolved } from './draft.ts';
import { isContainer, type Json, membersOf, type Scalar } from './json-places.ts';
import { useMeaningName } from './meaning-words.ts';
import type { Payload } from './payload.ts';
import { firstUnfolded, idOf, MEMBERS_PER_STEP, rowsOf, type TreeRow } from './tree-rows.ts';

const MAX_LEVELS = 32;
const MAX_INDENT = 10;

interface Pointing {
  root: Json;
  resolved: Resolved[];
  /** Without this handler the message is read-only, as it is for a preset. */
  onClick: ((subject: Subject) => void) | undefined;
}

interface SpotProps extends Pointing {
  at: Click | { level: number };
  shown: string;
  /** A screen reader says this label, because the text alone may be the same in many rows. */
  label: string;
}

function Spot({ at, shown, label, root, resolved, onClick }: SpotProps): ReactElement {
  const nameOf = useMeaningName();
  const choice = choiceAt(resolved, root, at);
  const kind = 'name' in at && at.name ? 'name' : 'value';
  if (!onClick) return <code data-spot={kind}>{shown}</code>;
  return (
    <Toolbar.Button
      data-spot={kind}
      data-chosen={choice !== undefined}
      aria-label={choice ? `${label} ${nameOf(choice.meaning)}` : label}
      aria-haspopup="dialog"
      onClick={() => onClick({ at, choice })}
    >
      <code>{shown}</code> {choice && <span>{nameOf(choice.meaning)}</span>}
    </Toolbar.Button>
  );
}

const written = (value: Scalar): string =>
  typeof value === 'string' ? `"${truncate(value)}"` : String(value);

function Fields(pointing: Pointing): ReactElement {
  const { t } = useTranslation(['connect', 'common']);
  const { root } = pointing;
  const [unfolded, setUnfolded] = useState(() => firstUnfolded(root));
  const rows = useMemo(() => rowsOf(root, unfolded), [root, unfolded]);

  function show({ trail }: TreeRow, members: number): void {
    const others = [...unfolded].filter(([id]) => id !== idOf(trail));
    setUnfolded(new Map(members > 0 ? [...others, [idOf(trail), members]] : others));
  }

  function contentOf(row: TreeRow): ReactElement {
    if (row.kind === 'more')
      return (
        <Toolbar.Button className="tree-more" onClick={() => show(row, row.shown + MEMBERS_PER_STEP)}>
          {t('common:showMore', { count: row.left })}
        </Toolbar.Button>
      );
    const { trail, value, open } = row;
    const member = trail.at(-1) ?? '';
    const name = typeof member === 'number' ? `[${member}]` : truncate(member) || '""';
    const title =
      typeof member === 'number' ? (
        <code data-spot="name">{name}</code>
      ) : (
        <Spot {...pointing} at={{ trail, name: true }} shown={name} label={t('editor.keyNamed', { name })} />
      );
    if (!isContainer(value))
      return (
        <>
          {title}
          <Spot
            {...pointing}
            at={{ trail, name: false }}
            shown={written(value)}
            label={`${name}: ${written(value)}`}
          />
        </>
      );
    const { length } = membersOf(value);
    return (
      <>
        <Toolbar.Button
          className="tree-fold"
          aria-expanded={open}
          aria-label={t('common:contentsOf', { name })}
          onClick={() => show(row, open ? 0 : MEMBERS_PER_STEP)}
        >
          {open ? <ChevronDown /> : <ChevronRight />}
        </Toolbar.Button>
        {title}
        <small>
          {t(Array.isArray(value) ? 'editor.listLength' : 'editor.fieldCount', { count: length })}
        </small>
      </>
    );
  }

  return (
    <Toolbar.Root className="json-tree" orientation="vertical" loop={false} aria-label={t('editor.payload')}>
      {isContainer(root) ? (
        rows.map((row) => {
          const depth = Math.min(row.trail.length - Number(row.kind === 'member'), MAX_INDENT);
          return (
            <div key={row.id} style={{ '--depth': depth } as CSSProperties}>
              {contentOf(row)}
            </div>
          );
        })
      ) : (
        <div>
          <Spot {...pointing} at={{ trail: [], name: false }} shown={written(root)} label={written(root)} />
        </div>
      )}
    </Toolbar.Root>
  );
}

interface MessageTreeProps extends Omit<Pointing, 'root'> {
  message: RawMessage;
  payload: Payload | null;
}

export function MessageTree({ message, payload, resolved, onClick }: MessageTreeProps): ReactElement {
  const { t } = useTranslation('connect');
  const pointing = { root: payload?.root ?? null, resolved, onClick };
  return (
    <>
      {onClick && payload && <p className="connect-lead">{t('editor.clickLead')}</p>}
      <div className="field">
        <span>{t('editor.topic')}</span>
        <Toolbar.Root className="topic-levels" aria-label={t('editor.topic')}>
          {message.topic.split('/', MAX_LEVELS).map((level, place) => (
            <span key={place}>
              <Spot
                {...pointing}
                at={{ level: place + 1 }}
                shown={truncate(level)}
                label={`${t('editor.topicLevel', { level: place + 1 })}: ${truncate(level)}`}
              />
            </span>
          ))}
        </Toolbar.Root>
      </div>
      <div className="field">
        <span>{t('editor.payload')}</span>
        {payload ? (
          <Fields {...pointing} />
        ) : (
          <p className="connect-lead">
            {t(message.encoding === 'text' ? 'editor.notJson' : 'editor.binaryLead')}
          </p>
        )}
        {payload && message.cut && <p className="field-hint">{t('editor.truncated')}</p>}
      </div>
    </>
  );
}
