import { type CompanyBrokerRecord, usesTls } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form.tsx';
import { PemField } from './pem-field.tsx';

export function BrokerFields({ broker }: { broker?: CompanyBrokerRecord }): ReactElement {
  const { t } = useTranslation('brokers');
  const [url, setUrl] = useState(broker?.url ?? '');
  return (
    <>
      <Field name="name" label={t('field.name')} defaultValue={broker?.name} required maxLength={100} />
      <Field
        name="url"
        label={t('field.url')}
        hint={t('field.urlHint')}
        placeholder="mqtts://broker.example.com:8883"
        inputMode="url"
        spellCheck={false}
        required
        value={url}
        onChange={({ target }) => setUrl(target.value.trim())}
      />
      <div className="field-pair">
        <Field name="username" label={t('field.username')} defaultValue={broker?.username ?? ''} />
        <Field
          name="password"
          label={t('field.password')}
          hint={broker?.has_password && t('field.keptSecretHint')}
          type="password"
          autoComplete="new-password"
        />
      </div>
      {/* The fields are disabled instead of removed, so that retyping the address loses no certificate. */}
      <fieldset className="broker-certificates" hidden={!usesTls(url)} disabled={!usesTls(url)}>
        <PemField name="ca" hint={t('field.caHint')} stored={broker?.ca} />
        <PemField name="certificate" hint={t('field.certificateHint')} stored={broker?.certificate} />
        <PemField name="key" hint={broker?.certificate ? t('field.keptSecretHint') : undefined} />
      </fieldset>
    </>
  );
}
