import './form.css';
import type { Credential } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../lib/plant-context.ts';
import { publishCommand } from '../lib/publish-example.ts';
import { CopyField } from './copy-field.tsx';

export function IssuedCredential({
  issued,
  gateway,
}: {
  issued: Credential;
  gateway: string | null;
}): ReactElement {
  const { t } = useTranslation();
  const company = usePlant().code;
  const { broker, username, password } = issued;
  const access = broker.embedded
    ? { host: location.hostname, username, password }
    : { host: 'BROKER_HOST', username: 'BROKER_USER', password: 'BROKER_PASSWORD' };
  return (
    <div className="form">
      <p role="status">{t(broker.embedded ? 'credential.once' : 'credential.outsideBroker')}</p>
      <div className="field-pair">
        <CopyField label={t('signIn.username')} text={username} />
        <CopyField label={t('signIn.password')} text={password} />
      </div>
      <CopyField
        label={t('credential.try')}
        text={publishCommand({ ...access, port: broker.port, company, gateway })}
      />
    </div>
  );
}
