import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeliveries } from '../../api/notifications.ts';
import { CheckField } from '../../ui/form.tsx';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { DeliveryList } from './delivery-list.tsx';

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
