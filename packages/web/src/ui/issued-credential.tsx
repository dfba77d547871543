import './form.css';
import type { Credential } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../lib/plant-context.ts';
import { publishCommand } from '../lib/publish-example.ts';
import { CopyField } from './copy-field.tsx';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function IssuedCredential({
  issued,
  gateway,
}: {
  issued: Credential;
  gateway: string | null;
}): ReactElement {
  const { t } = useTranslation(['gateways', 'auth']);
  const company = usePlant().code;
  const { broker, username, password } = issued;
  const { provisioned, port, tls_port } = broker;
  const host = location.hostname;
  const access = provisioned
    ? { host, username, password }
    : { host: 'BROKER_HOST', username: 'BROKER_USER', password: 'BROKER_PASSWORD' };
  return (
    <div className="form">
      <p role="status">
        {t(provisioned ? 'credential.shownOnce' : 'credential.outsideBroker')}{' '}
        {broker.one_connection && t('settings.oneConnection')}
      </p>
      {provisioned && (
        <div className="field-pair">
          <CopyField
            label={t('settings.host')}
            text={host}
            hint={LOOPBACK.test(host) && t('settings.loopbackWarning')}
          />
          {port !== null && <CopyField label={t('settings.port')} text={String(port)} />}
          {tls_port !== null && <CopyField label={t('settings.tlsPort')} text={String(tls_port)} />}
        </div>
      )}
      <div className="field-pair">
        <CopyField label={t('auth:signIn.username')} text={username} />
        <CopyField label={t('auth:signIn.password')} text={password} />
      </div>
      <CopyField
        label={t('settings.topic')}
        text={`plant/${gateway ?? 'my-gateway'}/data`}
        hint={t('settings.topicHint')}
      />
      <CopyField
        label={t('credential.publishExample')}
        text={publishCommand({ ...access, port, company, gateway })}
      />
    </div>
  );
}
