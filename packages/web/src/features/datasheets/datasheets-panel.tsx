import type { ReactNode } from 'react';

export function DatasheetsPanel(_props: { owner: { device: string } | { sensor: string } }): ReactNode {
  return null;
}
