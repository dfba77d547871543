import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../lib/i18n/language.ts';
import { setLanguage } from '../lib/i18n/load-language.ts';
import { CURRENCIES, setCurrency, setTheme, THEMES, useCurrency, useTheme } from '../state/preferences.ts';
import { Segmented } from '../ui/segmented.tsx';

export function LanguagePicker(): ReactElement {
  const { t, i18n } = useTranslation('common');
  const options = LANGUAGES.map(({ code, name }) => ({ value: code, label: name }));
  return (
    <Segmented
      label={t('preferences.language')}
      value={i18n.language}
      options={options}
      onChange={setLanguage}
    />
  );
}

export function ThemePicker(): ReactElement {
  const { t } = useTranslation('common');
  const theme = useTheme();
  const options = THEMES.map((value) => ({ value, label: t(`preferences.themeName.${value}`) }));
  return <Segmented label={t('preferences.theme')} value={theme} options={options} onChange={setTheme} />;
}

export function CurrencyPicker(): ReactElement {
  const { t } = useTranslation('common');
  const chosen = useCurrency();
  const options = CURRENCIES.map(({ code }) => ({ value: code, label: t(`currency.${code}`) }));
  return (
    <Segmented label={t('currencyLabel')} value={chosen.code} options={options} onChange={setCurrency} />
  );
}
