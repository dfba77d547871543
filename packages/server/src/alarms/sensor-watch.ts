import {
  graceAfter,
  HOUR_MS,
  isDiagnostic,
  MIN_STALE_AFTER_MS,
  silentFrom,
  type Hearing,
} from '@thrum/domain';
import type { Sensor, Series } from '../pipeline/state/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { CompanyRules } from './company-rules.ts';

/** What is remembered of one sensor's silence. All times are on the monotonic clock. */
export interface SensorWatch extends Hearing {
  sensor: Sensor;
  /** The broker that it reported through at the last change of records. */
  site: number;
  alarmed: boolean;
  /**
   * Set if its whole gateway was quiet when its alarm was raised, to the time at which that was last heard. The
   * fault may be the gateway's for as long as nothing newer has come through it.
   */
  gatewayQuietSince: number | null;
}

export const isOfMachine = ({ parameter }: Series): boolean => !isDiagnostic(parameter);

const machineSeriesOf = ({ series }: Sensor): Series[] => [...series.values()].filter(isOfMachine);

/** Of its slowest parameter, or null while none is known. */
function intervalOf(sensor: Sensor): number | null {
  if (sensor.intervalPinned) return sensor.intervalMs;
  const known = machineSeriesOf(sensor).flatMap(({ intervalMs }) => intervalMs ?? []);
  return known.length > 0 ? Math.max(...known) : null;
}

/**
 * How soon a sensor should be heard again, for judging its gateway. While its interval is being learned, that is its
 * longest gap so far, or an hour if it has sent one reading. One that has sent none is never expected.
 */
export function expectedIntervalOf(sensor: Sensor): number {
  const series = machineSeriesOf(sensor);
  const gapsMs = series.flatMap((one) => one.gapsMs);
  const guessMs = gapsMs.length > 0 ? Math.max(...gapsMs) : HOUR_MS;
  return intervalOf(sensor) ?? (series.length > 0 ? guessMs : Infinity);
}

export function watchOf(sensor: Sensor, now: number): SensorWatch {
  return (sensor.silence ??= {
    sensor,
    site: sensor.site,
    liveAt: 0,
    intervalMs: sensor.intervalMs,
    excusedUntil: graceAfter(now, intervalOf(sensor) ?? 0),
    alarmed: false,
    gatewayQuietSince: null,
  });
}

/** A sensor whose interval is not known yet is never missed. */
export function isMissed(watch: SensorWatch, rules: CompanyRules, resumedAt: number, now: Instant): boolean {
  if (now.monotonic - watch.liveAt < MIN_STALE_AFTER_MS) return false;
  const intervalMs = intervalOf(watch.sensor);
  if (intervalMs === null) return false;
  watch.intervalMs = intervalMs;
  // The excuse is renewed for as long as the sensor is meant to be off, so that it has time to start.
  if (rules.isMeantToBeOff(watch.sensor, now.wall))
    watch.excusedUntil = graceAfter(now.monotonic, intervalMs);
  return now.monotonic >= silentFrom(watch, resumedAt);
}
