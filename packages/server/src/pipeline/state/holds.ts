import { MIN_STALE_AFTER_MS } from '@thrum/domain';
import type { Release } from '../../decode/message.ts';
import { stepBetween, type Instant } from '../../platform/clock.ts';
import type { Judged } from './batch.ts';
import type { Company, Series } from './plant-state.ts';

/** Well inside the time that a renewal lasts. */
const RENEW_EVERY_MS = 3000;

interface Hold {
  /** The series of its keeper's device. */
  among: Set<Series>;
  /** The sensor's code at the time, since a replacement is another device. */
  code: string;
  /** Of the reading that is vouched for. */
  time: number;
  /** On the monotonic clock. */
  renewedAt: number;
}

/**
 * A sender that reports only changes vouches for its last values for as long as it is alive. They are kept fresh
 * a few seconds at a time, so that they go stale by themselves if Thrum stops or falls behind.
 */
export class Holds {
  readonly #holds = new Map<Series, Hold>();
  readonly #byKeeper = new WeakMap<object, Map<string, Set<Series>>>();
  /** Screens are yet to hear that these are held, or that they no longer are. */
  readonly #untold = new Set<Series>();
  #sweptAt: Instant | undefined;

  /** `isShown`: a reading is about to tell the screens. */
  hold(series: Series, keeper: object, device: string, now: number, isShown: boolean): void {
    this.drop(series);
    const devices = this.#byKeeper.get(keeper) ?? new Map<string, Set<Series>>();
    const among = devices.get(device) ?? new Set();
    this.#byKeeper.set(keeper, devices.set(device, among.add(series)));
    this.#holds.set(series, { among, code: series.sensor.code, time: series.latestTime, renewedAt: now });
    if (isShown) this.#untold.delete(series);
    else this.#untold.add(series);
  }

  has(series: Series): boolean {
    return this.#holds.has(series);
  }

  /** Its freshness runs out in its own time. */
  drop(series: Series): void {
    this.#holds.get(series)?.among.delete(series);
    this.#holds.delete(series);
    this.#untold.delete(series);
  }

  release(release: Release, company?: Company): void {
    if ('sensor' in release) {
      const series = company?.sensors.get(release.sensor)?.series.get(release.parameter);
      if (series) this.#end(series, true);
      return;
    }
    const devices = this.#byKeeper.get(release.keeper) ?? new Map<string, Set<Series>>();
    for (const device of release.device === undefined ? devices.keys() : [release.device]) {
      for (const series of devices.get(device) ?? []) this.#end(series, release.atOnce);
      devices.delete(device);
    }
  }

  /** After a change of records: nobody vouches for a sensor that has been deleted or replaced, or is another node's. */
  refresh(companyId: number, company: Company | undefined): void {
    for (const [series, { code }] of this.#holds) {
      const { sensor } = series;
      if (
        sensor.companyId === companyId &&
        (sensor.removed || company?.sensors.get(code)?.series.get(series.parameter) !== series)
      )
        this.drop(series);
    }
  }

  /** What has changed since the last call. With `isSweep`, also what is due to be kept fresh. */
  takeRenewals(now: Instant, isSweep: boolean): Judged[] {
    // The alarms date a renewal by the server's clock, so they must hear of each step of it.
    const stepMs = isSweep ? stepBetween(this.#sweptAt ?? now, now) : 0;
    if (isSweep) this.#sweptAt = now;
    for (const [series, hold] of isSweep ? this.#holds : []) {
      if (series.latestTime !== hold.time) this.drop(series);
      else if (stepMs !== 0 || now.monotonic - hold.renewedAt >= RENEW_EVERY_MS) this.#untold.add(series);
    }
    const renewals = Array.from(this.#untold, (series): Judged => {
      const hold = this.#holds.get(series);
      if (hold) hold.renewedAt = now.monotonic;
      const { latestTime: time, latestValue: value, intervalMs } = series;
      const freshUntil = (series.freshUntil = hold ? now.monotonic + MIN_STALE_AFTER_MS : 0);
      return { series, time, value, intervalMs, freshUntil, isLatest: true, renewed: true, stepMs };
    });
    this.#untold.clear();
    return renewals;
  }

  #end(series: Series, atOnce: boolean): void {
    this.drop(series);
    if (atOnce && series.latestTime > 0) this.#untold.add(series);
  }
}
