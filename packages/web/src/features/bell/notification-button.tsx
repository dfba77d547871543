import './bell.css';
import type { Alarm } from '@thrum/protocol';
import { Bell } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useAlarms } from '../../api/alarms.ts';
import { Age } from '../../components/age.tsx';
import { useLiveAlarmTexts } from '../../components/alarm-texts.ts';
import { StandingIcon } from '../../components/sensor-status.tsx';
import { truncate } from '../../lib/text.ts';
import { severityStanding } from '../../live/concern.ts';
import { useIsCurrent } from '../../live/live-store.ts';
import { paths } from '../../routing/paths.ts';

const MAX_LISTED = 8;
const MAX_COUNTED = 99;

function Notification({ alarm }: { alarm: Alarm }): ReactElement {
  const texts = useLiveAlarmTexts(alarm);
  return (
    <li>
      <Popover.Close asChild>
        <Link className="notification" to={paths.incident(alarm.id)}>
          <StandingIcon standing={alarm.active ? severityStanding(alarm) : 'Good'} />
          <strong>{truncate(texts.subject)}</strong>
          <small>
            <Age time={alarm.changed} />
          </small>
          <p>
            {alarm.active ? texts.severity : texts.state} · {texts.description}
          </p>
        </Link>
      </Popover.Close>
    </li>
  );
}

/** The button lists unanswered alarms. Active ones come first, then the most recently changed. */
export function NotificationButton({ ready }: { ready: boolean }): ReactElement {
  const { t } = useTranslation(['bell', 'alarms']);
  const query = useAlarms({ state: 'unanswered', limit: MAX_COUNTED }, ready);
  const isCurrent = useIsCurrent(query);
  const { alarms = [], next } = query.data ?? {};
  const count = `${alarms.length}${next === undefined ? '' : '+'}`;
  const listed = alarms
    .toSorted((a, b) => Number(b.active) - Number(a.active) || b.changed - a.changed)
    .slice(0, MAX_LISTED);

  return (
    <Popover.Root>
      <Popover.Trigger
        className="icon-button bell"
        disabled={query.isPending}
        aria-label={t('buttonLabel', { number: isCurrent ? count : '?' })}
      >
        <Bell />
        {(alarms.length > 0 || !isCurrent) && <span>{isCurrent ? count : '?'}</span>}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover notifications"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          aria-label={t('alarms:state.unanswered')}
        >
          <h2>{t('alarms:state.unanswered')}</h2>
          {!isCurrent ? <p>{t('alarms:outdated')}</p> : alarms.length === 0 && <p>{t('noneWaiting')}</p>}
          <ul>
            {listed.map((alarm) => (
              <Notification key={alarm.id} alarm={alarm} />
            ))}
          </ul>
          <Popover.Close asChild>
            <Link className="button quiet" to={paths.incidents}>
              {t('openIncidents')}
            </Link>
          </Popover.Close>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
