import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CredentialForm } from '../../components/credential-form.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CredentialList } from './credential-list.tsx';

export function CredentialSection(): ReactElement {
  const { t } = useTranslation(['settings', 'gateways']);
  return (
    <SettingsSection title={t('credentials.title')} lead={t('gateways:credential.lead')}>
      <CredentialForm />
      <CredentialList />
    </SettingsSection>
  );
}
