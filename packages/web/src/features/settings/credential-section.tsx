import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CredentialForm } from '../../ui/credential-form.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { CredentialList } from './credential-list.tsx';
import { useTexts } from './texts.ts';

export function CredentialSection(): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  return (
    <SettingsSection title={text('credentials')} lead={t('credential.lead')}>
      <CredentialForm />
      <CredentialList />
    </SettingsSection>
  );
}
