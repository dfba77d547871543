import type { ReactNode } from 'react';
import type { Sensor } from '../../lib/plant.ts';

export function SensorActions(_props: { sensor: Sensor }): ReactNode {
  return null;
}
