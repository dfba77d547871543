import type { ReactNode } from 'react';
import type { ThresholdLevel } from '@thrum/domain';

export function ThresholdsButton(_props: { level: ThresholdLevel; uuid?: string }): ReactNode {
  return null;
}
