import type { Deliveries } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckField } from '../../ui/check-field.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useNotifyQuery } from './channels.ts';
import { DeliveryList } from './delivery-list.tsx';

export function OutboxSection(): ReactElement {
  const { t } = useTranslation('notify');
  const [undelivered, setUndelivered] = useState(false);
  const { data, isPending, isError, refetch } = useNotifyQuery<Deliveries>(
    `/api/v2/notifications?undelivered=${undelivered}`,
  );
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
