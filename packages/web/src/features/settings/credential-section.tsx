import { useMutation, useQueryClient } from '@tanstack/react-query';
import { codeProblem } from '@thrum/domain';
import type { Credential } from '@thrum/protocol';
import type { ReactElement, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import { usePlant } from '../../lib/plant-context.ts';
import { publishCommand } from '../../lib/publish-example.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CREDENTIALS_KEY, CredentialList } from './credential-list.tsx';

function IssuedCredential({ issued, gateway }: { issued: Credential; gateway: string | null }): ReactElement {
  const { t } = useTranslation();
  const company = usePlant().code;
  const { broker, username, password } = issued;
  const access = broker.embedded
    ? { host: location.hostname, username, password }
    : { host: 'BROKER_HOST', username: 'BROKER_USER', password: 'BROKER_PASSWORD' };
  return (
    <div className="issued">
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

export function CredentialSection(): ReactElement {
  const { t } = useTranslation();
  const client = useQueryClient();
  const creation = useMutation({
    onSuccess: () => client.invalidateQueries({ queryKey: CREDENTIALS_KEY }),
    mutationFn: (body: { name: string; gateway: string | null }) =>
      api<Credential>('/api/v2/gateway-credentials', { method: 'POST', body }),
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    creation.mutate({ name: textIn(form, 'name'), gateway: textIn(form, 'gateway').trim() || null });
  }

  function checkCode(input: HTMLInputElement): void {
    const code = input.value.trim();
    input.setCustomValidity(code && codeProblem(code) ? t('credential.badCode') : '');
  }

  return (
    <SettingsSection title={t('credential.title')} lead={t('credential.lead')}>
      <form className="setting-body" onSubmit={submit}>
        <div className="field-pair">
          <label className="field">
            <span>{t('credential.name')}</span>
            <input name="name" required maxLength={100} autoComplete="off" />
          </label>
          <label className="field">
            <span>{t('credential.gateway')}</span>
            <input
              name="gateway"
              autoComplete="off"
              autoCapitalize="none"
              placeholder={t('credential.anyGateway')}
              onChange={(event) => checkCode(event.target)}
            />
          </label>
        </div>
        <button type="submit" className="button primary" disabled={creation.isPending}>
          {t('credential.create')}
        </button>
      </form>
      {creation.isError && <ErrorBanner>{t('credential.failed')}</ErrorBanner>}
      {creation.isSuccess && <IssuedCredential issued={creation.data} gateway={creation.variables.gateway} />}
      <CredentialList />
    </SettingsSection>
  );
}
