import type { ReactNode } from 'react';

export function CurrencyPicker(): ReactNode {
  return null;
}
