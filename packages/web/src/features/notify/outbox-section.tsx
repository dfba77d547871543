import type { Deliveries } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { CheckField } from '../../ui/check-field.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { useNotifyQuery } from './channels.ts';
import { DeliveryList } from './delivery-list.tsx';
import { useNotifyTexts } from './texts.ts';

export function OutboxSection(): ReactElement {
  const text = useNotifyTexts();
  const [undelivered, setUndelivered] = useState(false);
  const { data, isPending, isError, refetch } = useNotifyQuery<Deliveries>(
    `/api/v2/notifications?undelivered=${undelivered}`,
  );
  return (
    <SettingsSection title={text('outbox')} lead={text('outboxLead')}>
      <CheckField
        name="undelivered"
        label={text('undelivered')}
        checked={undelivered}
        onChange={({ target }) => setUndelivered(target.checked)}
      />
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('loadFailed')} onRetry={() => void refetch()} />}
      {data && !isError && <DeliveryList deliveries={data.deliveries} />}
    </SettingsSection>
  );
}
