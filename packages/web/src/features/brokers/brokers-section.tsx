import './brokers.css';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMembership, useUser } from '../../lib/session.ts';
import { FormButton } from '../../ui/form-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { BrokerFields } from './broker-fields.tsx';
import { BrokerRow } from './broker-row.tsx';
import { brokerIn, changeBroker, useBrokers } from './brokers.ts';
import { useTexts } from './texts.ts';

export function BrokersSection(): ReactElement {
  const text = useTexts();
  const { data, isPending, isError, refetch } = useBrokers();
  const [user, membership] = [useUser(), useMembership()];
  const mayChange = membership?.role === 'admin' && user?.superadmin === true;
  return (
    <SettingsSection title={text('title')} lead={text('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={text('loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.brokers} empty={text('none')} buttons={2}>
          {(broker) => <BrokerRow key={broker.id} broker={broker} mayChange={mayChange} />}
        </RowList>
      )}
      {mayChange ? (
        <FormButton
          icon={Plus}
          label={text('add')}
          action={text('add')}
          primary
          onSubmit={(form) => changeBroker('POST', '', brokerIn(form))}
        >
          <BrokerFields />
        </FormButton>
      ) : (
        <p className="field-hint">{text('superadminsOnly')}</p>
      )}
    </SettingsSection>
  );
}
