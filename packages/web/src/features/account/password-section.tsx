import type { ReactNode } from 'react';

export function PasswordSection(): ReactNode {
  return null;
}
