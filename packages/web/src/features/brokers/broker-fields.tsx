import { type OwnBroker, usesTls } from '@thrum/protocol';
import { type ReactElement, useState } from 'react';
import { Field } from '../../ui/form.tsx';
import { PemField } from './pem-field.tsx';
import { useTexts } from './texts.ts';

export function BrokerFields({ broker }: { broker?: OwnBroker }): ReactElement {
  const text = useTexts();
  const [url, setUrl] = useState(broker?.url ?? '');
  return (
    <>
      <Field name="name" label={text('name')} defaultValue={broker?.name} required maxLength={100} />
      <Field
        name="url"
        label={text('url')}
        hint={text('urlHint')}
        placeholder="mqtts://broker.example.com:8883"
        inputMode="url"
        spellCheck={false}
        required
        value={url}
        onChange={({ target }) => setUrl(target.value.trim())}
      />
      <div className="field-pair">
        <Field name="username" label={text('username')} defaultValue={broker?.username ?? ''} />
        <Field
          name="password"
          label={text('password')}
          hint={broker?.has_password && text('kept')}
          type="password"
          autoComplete="new-password"
        />
      </div>
      {/* Disabled and not removed, so that retyping the address loses no certificate. */}
      <fieldset className="broker-certificates" hidden={!usesTls(url)} disabled={!usesTls(url)}>
        <PemField name="ca" hint={text('caHint')} stored={broker?.ca} />
        <PemField name="certificate" hint={text('certificateHint')} stored={broker?.certificate} />
        <PemField name="key" hint={broker?.certificate ? text('kept') : undefined} />
      </fieldset>
    </>
  );
}
