import { chunksOf } from '@thrum/domain';
import type { Alarm, AlarmFilter } from '@thrum/protocol';
import { BellOff, CheckCheck } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { acknowledgeAlarms, useAlarmPages } from '../../api/alarms.ts';
import { useAlarmWords } from '../../components/alarm-words.ts';
import { FormModal } from '../../components/form-modal.tsx';
import { formText } from '../../lib/forms.ts';
import { useIsCurrent } from '../../live/live-store.ts';
import { LoadFailure, Notice, Skeleton } from '../../ui/placeholders.tsx';
import { NotCurrent } from './alarm-marks.tsx';
import { AlarmRow } from './alarm-row.tsx';
import { CommentField } from './comment-field.tsx';
import { useMayHandle } from './handling.ts';

const MOST_AT_ONCE = 1000;

/** An alarm that changes is deselected, because the user has to see it again before acknowledging it. */
const tickOf = ({ id, changed }: Alarm): string => `${id} ${changed}`;

function AcknowledgeButton({ alarms }: { alarms: Alarm[] }): ReactElement {
  const { t } = useTranslation('incidents');
  const [open, setOpen] = useState(false);
  const label = t('acknowledgeSelected', { number: alarms.length });
  async function acknowledge(form: FormData): Promise<void> {
    for (const some of chunksOf(alarms, MOST_AT_ONCE))
      await acknowledgeAlarms(
        some.map(({ id }) => id),
        formText(form, 'comment'),
      );
  }
  return (
    <>
      <button
        type="button"
        className="button primary"
        aria-haspopup="dialog"
        disabled={alarms.length === 0}
        onClick={() => setOpen(true)}
      >
        <CheckCheck />
        {label}
      </button>
      {open && (
        <FormModal
          title={label}
          action={t('action.acknowledge')}
          onSubmit={acknowledge}
          onClose={() => setOpen(false)}
        >
          <CommentField />
        </FormModal>
      )}
    </>
  );
}

interface AlarmListProps {
  filter: AlarmFilter;
  perPage?: number;
  empty: string;
  /** The children are extra buttons for the toolbar. */
  children?: ReactNode;
}

export function AlarmList({ filter, perPage = 100, empty, children }: AlarmListProps): ReactElement {
  const { t } = useTranslation('incidents');
  const wordsOf = useAlarmWords();
  const mayHandle = useMayHandle();
  const [ticks, setTicks] = useState<string[]>([]);
  const query = useAlarmPages(filter, perPage);
  const isCurrent = useIsCurrent(query);
  if (query.isPending) return <Skeleton blocks={1} />;
  if (!query.data) return <LoadFailure title={t('loadFailed')} onRetry={() => void query.refetch()} />;

  const alarms = query.data.pages.flatMap((page) => page.alarms);
  const waiting = mayHandle ? alarms.filter(({ acknowledged }) => !acknowledged) : [];
  const ticked = waiting.filter((alarm) => ticks.includes(tickOf(alarm)));
  const tick = (some: Alarm[]): void => setTicks(some.map(tickOf));
  return (
    <div className="alarm-list">
      {!isCurrent && <NotCurrent onRetry={query.refetch} />}
      {alarms.length > 0 && (
        <div className="alarm-tools">
          {waiting.length > 0 && (
            <>
              <label className="checkbox">
                <input
                  type="checkbox"
                  checked={ticked.length === waiting.length}
                  onChange={({ target }) => tick(target.checked ? waiting : [])}
                />
                {t('selectAll')}
              </label>
              <AcknowledgeButton alarms={ticked} />
            </>
          )}
          {children}
        </div>
      )}
      {alarms.length === 0 && isCurrent && (
        <div className="panel">
          <Notice icon={BellOff} title={empty} />
        </div>
      )}
      <ol>
        {alarms.map((alarm) => (
          <AlarmRow key={alarm.id} alarm={alarm} isCurrent={isCurrent}>
            {waiting.length > 0 && alarm.acknowledged && <span className="alarm-tick" />}
            {waiting.includes(alarm) && (
              <label className="checkbox alarm-tick">
                <input
                  type="checkbox"
                  aria-label={`${wordsOf(alarm).subject}: ${wordsOf(alarm).description}`}
                  checked={ticked.includes(alarm)}
                  onChange={({ target }) =>
                    tick(target.checked ? [...ticked, alarm] : ticked.filter((one) => one !== alarm))
                  }
                />
              </label>
            )}
          </AlarmRow>
        ))}
      </ol>
      {query.hasNextPage && (
        <button
          type="button"
          className="button show-more"
          disabled={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {t('showOlder')}
        </button>
      )}
    </div>
  );
}
