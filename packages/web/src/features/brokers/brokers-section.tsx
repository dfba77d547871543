import './brokers.css';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { createBroker, useBrokers } from '../../api/brokers.ts';
import { FormButton } from '../../components/form-modal.tsx';
import { useMembership, useUser } from '../../state/session.ts';
import { LoadFailure, Skeleton } from '../../ui/placeholders.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { BrokerFields } from './broker-fields.tsx';
import { BrokerRow } from './broker-row.tsx';
import { brokerIn } from './brokers.ts';

export function BrokersSection(): ReactElement {
  const { t } = useTranslation('brokers');
  const { data, isPending, isError, refetch } = useBrokers();
  const [user, membership] = [useUser(), useMembership()];
  const mayChange = membership?.role === 'admin' && user?.superadmin === true;
  return (
    <SettingsSection title={t('title')} lead={t('lead')}>
      {isPending && <Skeleton blocks={1} />}
      {isError && <LoadFailure title={t('loadFailed')} onRetry={() => void refetch()} />}
      {data && (
        <RowList items={data.brokers} empty={t('none')} buttons={2}>
          {(broker) => <BrokerRow key={broker.id} broker={broker} mayChange={mayChange} />}
        </RowList>
      )}
      {mayChange ? (
        <FormButton
          icon={Plus}
          label={t('add')}
          action={t('add')}
          primary
          onSubmit={(form) => createBroker(brokerIn(form))}
        >
          <BrokerFields />
        </FormButton>
      ) : (
        <p className="field-hint">{t('superadminsOnly')}</p>
      )}
    </SettingsSection>
  );
}
