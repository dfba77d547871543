import './notifications.css';
import { Bell } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import type { Plant, Sensor } from '../../lib/plant.ts';
import { truncate } from '../../lib/truncate.ts';
import { needingAttention, standingOf } from '../../live/concern.ts';
import { useLive, useSensor } from '../../live/live-store.ts';
import { Age } from '../../ui/age.tsx';
import { SensorReason } from '../../ui/sensor-reason.tsx';
import { StandingIcon } from '../../ui/standing.tsx';

const MOST_LISTED = 8;
const MOST_COUNTED = 99;

function Notification({ sensor }: { sensor: Sensor }): ReactElement {
  const state = useSensor(sensor.code);
  return (
    <li>
      <Popover.Close asChild>
        <Link className="notification" to={paths.sensor(sensor)}>
          <StandingIcon standing={standingOf(state.concern)} />
          <strong>{truncate(sensor.name)}</strong>
          <small>{state.updated !== null && <Age time={state.updated} />}</small>
          <p>
            <SensorReason state={state} />
          </p>
        </Link>
      </Popover.Close>
    </li>
  );
}

export function NotificationButton({ plant }: { plant: Plant | null }): ReactElement {
  const { t } = useTranslation();
  const concerns = useLive((state) => state.concerns);
  const sensors = useMemo(() => needingAttention(plant?.sensors ?? [], concerns), [plant, concerns]);
  const count = sensors.length;

  return (
    <Popover.Root>
      <Popover.Trigger
        className="icon-button bell"
        disabled={!plant}
        aria-label={t('attention.button', { count })}
      >
        <Bell />
        {count > 0 && <span>{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</span>}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover notifications"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          aria-label={t('attention.title')}
        >
          <h2>{t('attention.title')}</h2>
          {count === 0 && <p>{t('attention.none')}</p>}
          <ul>
            {sensors.slice(0, MOST_LISTED).map((sensor) => (
              <Notification key={sensor.code} sensor={sensor} />
            ))}
          </ul>
          <Popover.Close asChild>
            <Link className="button quiet" to={paths.faultInsight}>
              {t('attention.seeAll')}
            </Link>
          </Popover.Close>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
