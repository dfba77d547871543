import type { GatewayState } from '@thrum/protocol';

/** Backfill after an outage is late too, but it ends. */
const LATE_FOR_MS = 30_000;
/** One sensor with a bad clock among good ones must not make the flag flicker. */
const WRONG_FOR_MS = 60_000;

export interface ClockWatch {
  clock: GatewayState['clock'];
  lateSince: number | null;
  wrongUntil: number;
}

export type Timeliness = 'timely' | 'late' | 'wrong';

/** Takes one reading's timeliness into account, and says whether the flag changed. `arrival` is monotonic. */
export function watchClock(watch: ClockWatch, timeliness: Timeliness, arrival: number): boolean {
  if (timeliness === 'wrong') watch.wrongUntil = arrival + WRONG_FOR_MS;
  watch.lateSince = timeliness === 'late' ? (watch.lateSince ?? arrival) : null;

  const before = watch.clock;
  const staysLate =
    watch.lateSince !== null && (before === 'late' || arrival - watch.lateSince >= LATE_FOR_MS);
  watch.clock = arrival < watch.wrongUntil ? 'wrong' : staysLate ? 'late' : 'ok';
  return watch.clock !== before;
}
