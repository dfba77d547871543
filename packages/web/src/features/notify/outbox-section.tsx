import type { Delivery } from '@thrum/protocol';
import { CircleCheck, CircleMinus, CircleX, Clock, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeliveries } from '../../api/notifications.ts';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { CheckField } from '../../ui/form.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

const ICONS = {
  pending: Clock,
  retrying: RotateCw,
  sent: CircleCheck,
  failed: CircleX,
  dropped: CircleMinus,
};

function DeliveryRow({ delivery }: { delivery: Delivery }): ReactElement {
  const { t } = useTranslation('notify');
  const timeZone = useTimeZone();
  const { title, channel, recipient, created, problem, attempts, next_attempt } = delivery;
  const state = delivery.state === 'pending' && problem ? 'retrying' : delivery.state;
  const Icon = ICONS[state];
  return (
    <li className="delivery" data-delivery={state}>
      <div className="row-subject">
        <strong>{title}</strong>
        <small>{[formatTime(created, timeZone), channel.name, recipient].filter(Boolean).join(' · ')}</small>
        {problem && <p className="delivery-problem">{problem}</p>}
      </div>
      <div className="row-facts">
        <span className="delivery-state">
          <Icon />
          {t(`outbox.state.${state}`)}
        </span>
        {state === 'retrying' && next_attempt !== null && (
          <small>
            {t('outbox.nextAttempt', {
              number: attempts + 1,
              time: formatTime(next_attempt, timeZone, 'HH:mm:ss'),
            })}
          </small>
        )}
      </div>
    </li>
  );
}

export function DeliveryList({ deliveries }: { deliveries: Delivery[] }): ReactElement {
  const { t } = useTranslation('notify');
  return (
    <RowList items={deliveries} empty={t('outbox.none')}>
      {(delivery) => <DeliveryRow key={delivery.id} delivery={delivery} />}
    </RowList>
  );
}

export function OutboxSection(): ReactElement {
  const { t } = useTranslation('notify');
  const [undelivered, setUndelivered] = useState(false);
  const { data, isPending, isError, refetch } = useDeliveries(undelivered);
  return (
    <SettingsSection title={t('outbox.title')} lead={t('outbox.lead')}>
      <CheckField
        name="undelivered"
        label={t('outbox.onlyUndelivered')}
        checked={undelivered}
        onChange={({ target }) => setUndelivered(target.checked)}
      />
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />}
      {data && !isError && <DeliveryList deliveries={data.deliveries} />}
    </SettingsSection>
  );
}
