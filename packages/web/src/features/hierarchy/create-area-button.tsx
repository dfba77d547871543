import type { ReactNode } from 'react';

export function CreateAreaButton(): ReactNode {
  return null;
}
