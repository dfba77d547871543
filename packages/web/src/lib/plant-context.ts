import { createContext, use } from 'react';
import type { Plant } from './plant.ts';

export const PlantContext = createContext<Plant | null>(null);

/** The shell shows a page only once the plant has loaded, so a page can count on it. */
export function usePlant(): Plant {
  const plant = use(PlantContext);
  if (!plant) throw new Error('usePlant is for pages inside the shell');
  return plant;
}
