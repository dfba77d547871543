import type { UseQueryResult } from '@tanstack/react-query';
import { PRESET_NAMES, type RawMessage } from '@thrum/protocol';
import { Check, ChevronRight, RadioTower } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Age } from '../../components/age.tsx';
import { ErrorBanner } from '../../ui/banner.tsx';
import { ShowMore } from '../../ui/show-more.tsx';

export function Waiting({ title, hint }: { title: string; hint: string }): ReactElement {
  return (
    <div className="connect-waiting" role="status">
      <RadioTower />
      <p>
        <strong>{title}</strong>
        {hint}
      </p>
    </div>
  );
}

const ROWS_PER_STEP = 8;
const SHOWN_CHARACTERS = 240;

function Excerpt({ message }: { message: RawMessage }): ReactElement {
  const { t } = useTranslation('connect');
  return (
    <span className="message-excerpt">
      <code>{message.topic.slice(0, SHOWN_CHARACTERS)}</code>
      {message.encoding === 'text' ? (
        <code>{message.payload.slice(0, SHOWN_CHARACTERS)}</code>
      ) : (
        <small>{t('messageStep.binary')}</small>
      )}
    </span>
  );
}

function MessageRow({ message, onPick }: { message: RawMessage; onPick: () => void }): ReactElement {
  const { t } = useTranslation('connect');
  const { read, suggestion, time } = message;
  return (
    <li>
      <button type="button" data-read={read} onClick={onPick}>
        <Excerpt message={message} />
        <span className="message-state">
          <span>
            {read && <Check />}
            {read
              ? t('messageStep.decoded')
              : suggestion
                ? t('messageStep.looksLike', { preset: PRESET_NAMES[suggestion.preset] })
                : t('messageStep.notDecoded')}
          </span>
          <small>
            <Age time={time} short />
          </small>
        </span>
        <ChevronRight />
      </button>
    </li>
  );
}

interface MessageListProps {
  query: UseQueryResult<RawMessage[]>;
  /** Messages from this credential, which the user has just created, are listed first. */
  credential: string | undefined;
  topic: string | null;
  onPick: (message: RawMessage) => void;
}

export function MessageList({ query, credential, topic, onPick }: MessageListProps): ReactElement {
  const { t } = useTranslation('connect');
  const [search, setSearch] = useState(topic ?? '');
  const all = query.data ?? [];
  // Sorting by time would shuffle the rows every second.
  const rank = (message: RawMessage): number =>
    Number(message.credential !== credential) * 2 + Number(message.read);
  const found = all
    .filter((message) => message.topic.toLowerCase().includes(search.trim().toLowerCase()))
    .sort((one, other) => rank(one) - rank(other) || one.topic.localeCompare(other.topic));
  return (
    <>
      {query.isError && <ErrorBanner>{t('messageStep.loadFailed')}</ErrorBanner>}
      {found.length > 0 && <p className="connect-lead">{t('messageStep.lead')}</p>}
      {(all.length > ROWS_PER_STEP || topic !== null || search !== '') && (
        <input
          type="search"
          className="message-search"
          aria-label={t('messageStep.searchTopics')}
          placeholder={t('messageStep.searchTopics')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {found.length === 0 ? (
        <Waiting
          title={t(search ? 'messageStep.waitingForTopic' : 'messageStep.waiting')}
          hint={t('messageStep.waitingHint')}
        />
      ) : (
        <ShowMore items={found} step={ROWS_PER_STEP}>
          {(shown) => (
            <ul className="message-list">
              {shown.map((message) => (
                <MessageRow
                  key={`${message.broker ?? ''} ${message.topic}`}
                  message={message}
                  onPick={() => onPick(message)}
                />
              ))}
            </ul>
          )}
        </ShowMore>
      )}
    </>
  );
}

interface PickedMessageProps {
  /** The message is undefined while a saved mapping waits for one. */
  message: RawMessage | undefined;
  filter: string | undefined;
  onLeave: () => void;
}

export function PickedMessage({ message, filter = '', onLeave }: PickedMessageProps): ReactElement {
  const { t } = useTranslation('connect');
  return (
    <div className="message-picked">
      {message ? (
        <Excerpt message={message} />
      ) : (
        <Waiting title={t('messageStep.waitingForTopic')} hint={filter} />
      )}
      <button type="button" className="button" onClick={onLeave}>
        {t('messageStep.pickAnother')}
      </button>
    </div>
  );
}
