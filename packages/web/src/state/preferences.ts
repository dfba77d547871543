import { create } from 'zustand';
import { browserStore } from '../lib/storage.ts';

/** A currency is stored as its index here. Each is formatted in its own country's locale, whatever the page's language. */
export const CURRENCIES = [
  { code: 'usd', locale: 'en-US', decimals: 2 },
  { code: 'idr', locale: 'id-ID', decimals: 0 },
  { code: 'jpy', locale: 'ja-JP', decimals: 0 },
] as const;
export type Currency = (typeof CURRENCIES)[number];

const STORAGE_KEY = 'selectedCurrency';

export const useCurrency = create<Currency>(
  () => CURRENCIES.find((_, index) => String(index) === browserStore.read(STORAGE_KEY)) ?? CURRENCIES[0],
);

export function setCurrency(code: Currency['code']): void {
  const index = CURRENCIES.findIndex((currency) => currency.code === code);
  browserStore.write(STORAGE_KEY, String(index));
  useCurrency.setState(CURRENCIES[index] ?? CURRENCIES[0], true);
}

export function formatMoney(amount: number, { code, locale, decimals }: Currency): string {
  return amount.toLocaleString(locale, {
    style: 'currency',
    currency: code,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

export const THEMES = ['light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

/** public/theme.js has put the stored theme on the page before this runs. */
export const useTheme = create<Theme>(() =>
  document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light',
);

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  browserStore.write('currentTheme', theme);
  useTheme.setState(theme, true);
}
