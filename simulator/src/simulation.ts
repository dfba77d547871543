import type { Faults, Span } from './faults.ts';
import type { Plant, Sensor } from './plant.ts';

export const PROFILES = ['wired', 'wireless'] as const;

/** What goes wrong, in plant time. */
export interface Story {
  faults: Faults;
  /** When the gateway of this sensor is cut off. */
  outage?: Span & { sensor: Sensor };
}

/** All that decides a run's messages. Every time outside the story is real time since the run's start. */
export interface Simulation extends Story {
  company: string;
  plant: Plant;
  profile: (typeof PROFILES)[number];
  intervalMs: number;
  /** Plant time for each unit of real time. */
  speed: number;
  batch: boolean;
}
