import { useMutation, useQueryClient } from '@tanstack/react-query';
import { codeProblem } from '@thrum/domain';
import type { Credential } from '@thrum/protocol';
import type { ReactElement, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import { ErrorBanner } from '../../ui/banner.tsx';
import { IssuedCredential } from '../../ui/issued-credential.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CREDENTIALS_KEY, CredentialList } from './credential-list.tsx';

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
