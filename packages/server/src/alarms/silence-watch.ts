import {
  graceAfter,
  groupBy,
  isDiagnostic,
  isGatewayToBlame,
  MIN_STALE_AFTER_MS,
  RETURN_GRACE_MS,
  silentFrom,
  staleAfterMs,
  type Hearing,
} from '@thrum/domain';
import type { Company, Gateway, Sensor, Series } from '../monitor/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { AlarmChange } from './alarm-change.ts';
import type { CompanyRules } from './company-rules.ts';

/** A gateway that drops its connection and comes straight back has not been silent. */
const OFFLINE_DELAY_MS = 5000;

export interface SensorWatch extends Hearing {
  sensor: Sensor;
  alarmed: boolean;
}

interface GatewayWatch {
  alarmed: boolean;
  resumedAt: number;
  offlineSince: number | null;
}

const isOfMachine = ({ parameter }: Series): boolean => !isDiagnostic(parameter);

/** Of its slowest parameter, or null while none is known. */
function intervalOf(sensor: Sensor): number | null {
  if (sensor.intervalPinned) return sensor.intervalMs;
  const known = [...sensor.series.values()].filter(isOfMachine).flatMap(({ intervalMs }) => intervalMs ?? []);
  return known.length > 0 ? Math.max(...known) : null;
}

/** One company's silent sensors and gateways. A silent gateway is one alarm, and its sensors raise none. */
export class SilenceWatch {
  /** By code, since a change of records makes the gateways anew. */
  readonly #gateways = new Map<string, GatewayWatch>();

  /** Takes the stored alarms as the truth. One that was closed by hand is not raised again at once. */
  refresh(company: Company, rules: CompanyRules, now: number): void {
    for (const sensor of company.sensors.values()) {
      if (!sensor.isHere) {
        sensor.silence = undefined;
        continue;
      }
      const watch = this.#ofSensor(sensor, now);
      const alarmed = rules.activeOn({ kind: 'silent', sensor }) !== null;
      if (watch.alarmed && !alarmed) watch.excusedUntil = graceAfter(now, watch.intervalMs);
      watch.alarmed = alarmed;
    }
    for (const code of this.#gateways.keys()) if (!company.gateways.has(code)) this.#gateways.delete(code);
    for (const gateway of company.gateways.values()) {
      const watch = this.#ofGateway(gateway);
      const alarmed = rules.activeOn({ kind: 'silent', gateway }) !== null;
      if (watch.alarmed && !alarmed) watch.resumedAt = now;
      watch.alarmed = alarmed;
    }
  }

  /** A latest reading has come. One that is late clears nothing, but shows that a backlog may be draining. */
  hear(series: Series, live: boolean, { wall, monotonic: now }: Instant, changes: AlarmChange[]): void {
    const { sensor } = series;
    const watch = this.#ofSensor(sensor, now);
    if (watch.liveAt === now || !isOfMachine(series)) return;
    if (!live) {
      // A retained replay can be recent, and a slow sensor's next reading far off.
      const intervalMs = sensor.intervalPinned ? sensor.intervalMs : (series.intervalMs ?? 0);
      const staleAt = now - Math.max(0, wall - series.latestTime) + staleAfterMs(intervalMs);
      watch.excusedUntil = Math.max(watch.excusedUntil, now + RETURN_GRACE_MS, staleAt);
      return;
    }
    watch.liveAt = now;
    watch.excusedUntil = 0;
    const { companyId, gateway } = sensor;
    if (watch.alarmed) changes.push({ companyId, kind: 'silent', sensor, severity: null });
    watch.alarmed = false;

    const ofGateway = gateway && this.#ofGateway(gateway);
    // If it is still offline, the reading came through another gateway.
    if (!ofGateway?.alarmed || !gateway || gateway.status === 'offline') return;
    Object.assign(ofGateway, { alarmed: false, resumedAt: now, offlineSince: null });
    changes.push({ companyId, kind: 'silent', gateway, severity: null });
  }

  /** `listeningSince` is the end of Thrum's own last outage. */
  sweep(
    company: Company,
    rules: CompanyRules,
    listeningSince: number,
    instant: Instant,
    changes: AlarmChange[],
  ): void {
    const { wall, monotonic: now } = instant;
    const heardBy = groupBy(company.sensors.values(), (sensor) => (sensor.removed ? null : sensor.gateway));
    for (const gateway of company.gateways.values()) {
      // Its sensors have all moved to other gateways, so no reading is left to clear it.
      if (heardBy.has(gateway) || !this.#ofGateway(gateway).alarmed) continue;
      this.#gateways.delete(gateway.code);
      changes.push({ companyId: company.id, kind: 'silent', gateway, severity: null });
    }
    for (const [gateway, all] of heardBy) {
      const watch = gateway && this.#ofGateway(gateway);
      const sensors = all.filter(({ isHere }) => isHere);
      if (!gateway || !watch || watch.alarmed || sensors.length === 0) continue;
      const watches = sensors.map((sensor) => this.#ofSensor(sensor, now));
      // Renewed for as long as it is meant to be off, so that it has time to start.
      if (gateway.status === 'offline' && sensors.every((sensor) => rules.isMeantToBeOff(sensor, wall))) {
        watch.resumedAt = now;
        continue;
      }
      const resumedAt = Math.max(listeningSince, watch.resumedAt);
      const silent = watches.filter((one) => !one.alarmed && this.#isMissed(one, rules, resumedAt, instant));

      watch.offlineSince = gateway.status === 'offline' ? (watch.offlineSince ?? now) : null;
      // Thrum's own outage sets off the gateways' last wills too.
      const isOffline =
        watch.offlineSince !== null &&
        now - watch.offlineSince >= OFFLINE_DELAY_MS &&
        (now - resumedAt >= RETURN_GRACE_MS || watches.some(({ liveAt }) => liveAt >= resumedAt));
      const [first] = silent;
      if (!isOffline && !first) continue;

      const neighbours = watches.filter(
        (one) => one !== first && !one.alarmed && !rules.isMeantToBeOff(one.sensor, wall),
      );
      for (const one of neighbours) one.intervalMs = intervalOf(one.sensor) ?? Infinity;
      const lastHeard = watches.reduce((latest, { liveAt }) => Math.max(latest, liveAt), 0);
      if (
        isOffline ||
        (first &&
          (gateway.status === 'offline' ||
            isGatewayToBlame(first, neighbours, { lastHeard, resumedAt }, now)))
      ) {
        watch.alarmed = true;
        changes.push({ companyId: company.id, kind: 'silent', gateway, severity: 'critical' });
        continue;
      }
      for (const one of silent) {
        one.alarmed = true;
        changes.push({ companyId: company.id, kind: 'silent', sensor: one.sensor, severity: 'warning' });
      }
    }
  }

  #isMissed(
    watch: SensorWatch,
    rules: CompanyRules,
    resumedAt: number,
    { wall, monotonic: now }: Instant,
  ): boolean {
    if (now - watch.liveAt < MIN_STALE_AFTER_MS) return false;
    const intervalMs = intervalOf(watch.sensor);
    if (intervalMs === null) return false;
    watch.intervalMs = intervalMs;
    // Renewed for as long as it is meant to be off, so that it has time to start.
    if (rules.isMeantToBeOff(watch.sensor, wall)) watch.excusedUntil = graceAfter(now, intervalMs);
    return now >= silentFrom(watch, resumedAt);
  }

  #ofSensor(sensor: Sensor, now: number): SensorWatch {
    let watch = sensor.silence;
    if (!watch) {
      watch = {
        sensor,
        liveAt: 0,
        intervalMs: sensor.intervalMs,
        excusedUntil: graceAfter(now, intervalOf(sensor) ?? 0),
        alarmed: false,
      };
      sensor.silence = watch;
    }
    return watch;
  }

  #ofGateway({ code }: Gateway): GatewayWatch {
    let watch = this.#gateways.get(code);
    if (!watch) this.#gateways.set(code, (watch = { alarmed: false, resumedAt: 0, offlineSince: null }));
    return watch;
  }
}
