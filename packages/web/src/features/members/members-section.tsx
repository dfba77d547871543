import type { ReactNode } from 'react';

export function MembersSection(): ReactNode {
  return null;
}
