import type { CompanyBrokerRecord } from '@thrum/protocol';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteBroker, updateBroker } from '../../api/brokers.ts';
import { FormButton, RemoveButton } from '../../components/form-modal.tsx';
import { formatTime, useTimeZone } from '../../format/time.ts';
import { CheckResultMark } from '../../ui/check-result.tsx';
import { Row } from '../../ui/row-list.tsx';
import { BrokerFields } from './broker-fields.tsx';
import { brokerIn } from './brokers.ts';

const VERDICTS = { connecting: 'pending', connected: 'well', down: 'failed' } as const;

export function BrokerRow({
  broker,
  mayChange,
}: {
  broker: CompanyBrokerRecord;
  mayChange: boolean;
}): ReactElement {
  const { t } = useTranslation('brokers');
  const timeZone = useTimeZone();
  const { id, name, url, client_id, state, problem, last_problem: last } = broker;
  const detail = (
    <span className="broker-detail">
      <span>{url}</span>
      <span>
        {t('clientId')}: {client_id}
      </span>
      {problem && <span className="field-error">{problem}</span>}
      {!problem && last && (
        <span>{t('lastDown', { time: formatTime(last.time, timeZone), problem: last.text })}</span>
      )}
    </span>
  );
  return (
    <Row title={name} detail={detail} facts={<CheckResultMark verdict={VERDICTS[state]} />}>
      {mayChange && (
        <>
          <FormButton
            icon={Pencil}
            label={t('edit')}
            iconFor={name}
            stored={broker}
            onSubmit={(form, saveEdit) => saveEdit(brokerIn(form), (body) => updateBroker(id, body))}
          >
            <BrokerFields broker={broker} />
          </FormButton>
          <RemoveButton
            label={t('remove')}
            name={name}
            warning={t('removeWarning')}
            onRemove={() => deleteBroker(id)}
          />
        </>
      )}
    </Row>
  );
}
