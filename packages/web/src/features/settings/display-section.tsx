import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyPicker } from '../../ui/currency-picker.tsx';
import { LanguagePicker, ThemePicker } from '../../ui/preference-pickers.tsx';
import { SettingsSection } from '../../ui/settings-section.tsx';
import { useTexts } from './texts.ts';

export function DisplaySection(): ReactElement {
  const { t } = useTranslation();
  const text = useTexts();
  const pickers = [
    [t('preferences.language'), LanguagePicker],
    [t('preferences.theme'), ThemePicker],
    [text('currency'), CurrencyPicker],
  ] as const;
  return (
    <SettingsSection title={t('preferences.title')} lead={t('preferences.lead')}>
      <div className="pickers">
        {pickers.map(([label, Picker], place) => (
          <div key={place} className="field">
            <span>{label}</span>
            <Picker />
          </div>
        ))}
      </div>
    </SettingsSection>
  );
}
