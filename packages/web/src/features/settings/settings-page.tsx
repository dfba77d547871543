import './settings.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMayConfigure } from '../../lib/session.ts';
import { Page } from '../../ui/page.tsx';
import { LanguagePicker, ThemePicker } from '../../ui/preference-pickers.tsx';
import { CredentialSection } from './credential-section.tsx';
import { RejectionsSection } from './rejections-section.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

export function SettingsPage(): ReactElement {
  const { t } = useTranslation();
  const mayConfigure = useMayConfigure();
  return (
    <Page title={t('nav.settings')}>
      <SettingsSection title={t('preferences.title')} lead={t('preferences.lead')}>
        <div className="field">
          <span>{t('preferences.language')}</span>
          <LanguagePicker />
        </div>
        <div className="field">
          <span>{t('preferences.theme')}</span>
          <ThemePicker />
        </div>
      </SettingsSection>
      {mayConfigure && <CredentialSection />}
      {mayConfigure && <RejectionsSection />}
    </Page>
  );
}
