import { MINUTE_MS, SEVERITIES } from '@thrum/domain';
import { ALARM_CAUSES, type AlarmEvent, type Incident } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { changeAlarms } from '../../lib/alarms.ts';
import { formatTime } from '../../lib/format-time.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { exactTime } from '../../lib/zoned-time.ts';
import { useAlarmTexts } from '../../ui/alarm-texts.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { Form } from '../../ui/form.tsx';
import { CommentField } from './comment-field.tsx';
import { useMayHandle } from './handling.ts';
import { useHandlingTexts } from './handling-texts.ts';

const EVENTS_PER_STEP = 20;

function Step({ event, raised }: { event: AlarmEvent; raised: number }): ReactElement {
  const { time, type, actor, comment, detail } = event;
  const text = useHandlingTexts();
  const word = useAlarmTexts();
  const timeZone = useTimeZone();

  function title(): string {
    if (type === 'shelved') return text('shelvedUntil', { detail: formatTime(Number(detail), timeZone) });
    if (type === 'closed')
      return text('closedAs', { detail: text(ALARM_CAUSES.find((one) => one === detail) ?? 'other') });
    if (type === 'assigned' && !detail) return text('unassigned');
    const severity = actor === null && SEVERITIES.find((one) => one === detail);
    return text(type, { detail: severity ? word(severity) : detail });
  }

  return (
    <li data-event={type}>
      <strong>{title()}</strong>
      <small>{[exactTime(time, timeZone), actor].filter(Boolean).join(' · ')}</small>
      {type === 'raised' && time - raised > MINUTE_MS && (
        <p>{text('raisedLate', { time: exactTime(raised, timeZone) })}</p>
      )}
      {comment && <p>{comment}</p>}
    </li>
  );
}

export function Timeline({ incident: { id, events, raised } }: { incident: Incident }): ReactElement {
  const text = useHandlingTexts();
  async function comment(form: FormData, element: HTMLFormElement): Promise<void> {
    await changeAlarms('POST', `alarms/${id}/comment`, Object.fromEntries(form));
    element.reset();
  }
  return (
    <section className="panel incident-panel">
      <h2>{text('timeline')}</h2>
      <Bounded items={events.toReversed()} step={EVENTS_PER_STEP}>
        {(shown) => (
          <ol className="timeline">
            {shown.map((event, place) => (
              <Step key={place} event={event} raised={raised} />
            ))}
          </ol>
        )}
      </Bounded>
      {useMayHandle() && (
        <Form action={text('addComment')} onSubmit={comment}>
          <CommentField required />
        </Form>
      )}
    </section>
  );
}
