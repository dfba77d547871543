import './form.css';
import type { Credential } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../lib/plant-context.ts';
import { publishCommand } from '../lib/publish-example.ts';
import { CopyField } from './copy-field.tsx';
import { useGatewayTexts } from './gateway-texts.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function IssuedCredential({
  issued,
  gateway,
}: {
  issued: Credential;
  gateway: string | null;
}): ReactElement {
  const { t } = useTranslation();
  const text = useGatewayTexts();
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
        {t(provisioned ? 'credential.once' : 'credential.outsideBroker')}{' '}
        {broker.one_connection && text('oneConnection')}
      </p>
      {provisioned && (
        <div className="field-pair">
          <CopyField label={text('host')} text={host} hint={LOOPBACK.test(host) && text('loopback')} />
          {port !== null && <CopyField label={text('port')} text={String(port)} />}
          {tls_port !== null && <CopyField label={text('tlsPort')} text={String(tls_port)} />}
        </div>
      )}
      <div className="field-pair">
        <CopyField label={t('signIn.username')} text={username} />
        <CopyField label={t('signIn.password')} text={password} />
      </div>
      <CopyField
        label={text('topic')}
        text={`plant/${gateway ?? 'my-gateway'}/data`}
        hint={text('topicHint')}
      />
      <CopyField label={t('credential.try')} text={publishCommand({ ...access, port, company, gateway })} />
    </div>
  );
}
