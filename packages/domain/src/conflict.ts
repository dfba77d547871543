// A series has one value for each time. This rule settles two different values for the same time.
import { METRIC_PARAMETERS, type Parameter } from './parameters.ts';

const HIGHER_STANDS: readonly Parameter[] = [
  METRIC_PARAMETERS.temperature,
  METRIC_PARAMETERS.rms,
  METRIC_PARAMETERS.peak,
];

/** For temperature and vibration the higher value stands, so that no spike is lost. For the rest, the first does. */
export function displaces(parameter: Parameter, offered: number, held: number): boolean {
  return offered > held && HIGHER_STANDS.includes(parameter);
}
