import type { ReactNode } from 'react';

export function ClientsPage(): ReactNode {
  return null;
}
