import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyPicker, LanguagePicker, ThemePicker } from '../../components/preference-pickers.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';

export function AppearanceSection(): ReactElement {
  const { t } = useTranslation(['settings', 'common']);
  const pickers = [
    [t('common:preferences.language'), LanguagePicker],
    [t('common:preferences.theme'), ThemePicker],
    [t('currency'), CurrencyPicker],
  ] as const;
  return (
    <SettingsSection title={t('common:preferences.title')} lead={t('common:preferences.lead')}>
      <div className="pickers">
        {pickers.map(([label, Picker], index) => (
          <div key={index} className="field">
            <span>{label}</span>
            <Picker />
          </div>
        ))}
      </div>
    </SettingsSection>
  );
}
