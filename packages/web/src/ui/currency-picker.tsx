import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CURRENCIES, setCurrency, useCurrency } from '../lib/currency.ts';
import { Segmented } from './segmented.tsx';

export function CurrencyPicker(): ReactElement {
  const { t } = useTranslation('common');
  const chosen = useCurrency();
  const options = CURRENCIES.map(({ code }) => ({ value: code, label: t(`currency.${code}`) }));
  return (
    <Segmented label={t('currencyLabel')} value={chosen.code} options={options} onChange={setCurrency} />
  );
}
