import type { ReactNode } from 'react';

export function ProfileSection(): ReactNode {
  return null;
}
