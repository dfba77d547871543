import { useEffect } from 'react';
import { useRouteParameter } from '../lib/paths.ts';
import type { Plant } from '../lib/plant.ts';
import { useRoutePlace } from '../lib/route-place.ts';
import { select } from '../lib/selection.ts';

/** Keeps the selection in step with the route. */
export function useRouteSelection(company: string, plant: Plant | null): void {
  const { area, device, actuator, sensor } = useRoutePlace(plant) ?? {};
  const parameter = useRouteParameter();
  useEffect(() => {
    const trail = [company, area, device, actuator, sensor, sensor && parameter];
    const depth = trail.findLastIndex((id) => id !== undefined);
    select(trail.slice(0, depth + 1).map((id) => id ?? null));
  }, [company, area, device, actuator, sensor, parameter]);
}
