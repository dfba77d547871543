import type { ReactElement } from 'react';
import { CURRENCIES, setCurrency, useCurrency } from '../lib/currency.ts';
import { defineTexts } from '../lib/i18n/define-texts.ts';
import { Segmented } from './segmented.tsx';

export const useCurrencyTexts = defineTexts('currency', {
  en: { currency: 'Currency', usd: 'US dollar', idr: 'Rupiah', jpy: 'Yen' },
  id: { currency: 'Mata uang', usd: 'Dolar AS', idr: 'Rupiah', jpy: 'Yen' },
  ja: { currency: '通貨', usd: '米ドル', idr: 'ルピア', jpy: '円' },
});

export function CurrencyPicker(): ReactElement {
  const text = useCurrencyTexts();
  const chosen = useCurrency();
  const options = CURRENCIES.map(({ code }) => ({ value: code, label: text(code) }));
  return <Segmented label={text('currency')} value={chosen.code} options={options} onChange={setCurrency} />;
}
