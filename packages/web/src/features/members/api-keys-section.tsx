import type { ReactNode } from 'react';

export function ApiKeysSection(): ReactNode {
  return null;
}
