import './brokers.css';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMembership, useUser } from '../../lib/session.ts';
import { FormButton } from '../../ui/form-button.tsx';
import { LoadFailure } from '../../ui/notice.tsx';
import { RowList } from '../../ui/row-list.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { BrokerFields } from './broker-fields.tsx';
import { BrokerRow } from './broker-row.tsx';
import { brokerIn, changeBroker, useBrokers } from './brokers.ts';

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
          onSubmit={(form) => changeBroker('POST', '', brokerIn(form))}
        >
          <BrokerFields />
        </FormButton>
      ) : (
        <p className="field-hint">{t('superadminsOnly')}</p>
      )}
    </SettingsSection>
  );
}
