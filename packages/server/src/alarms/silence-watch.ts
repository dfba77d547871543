import {
  blameForSilence,
  graceAfter,
  groupBy,
  missedTurnMs,
  RETURN_GRACE_MS,
  staleAfterMs,
} from '@thrum/domain';
import type { Company, Gateway, Series } from '../pipeline/state/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { AlarmChange } from './alarm-change.ts';
import type { CompanyRules } from './company-rules.ts';
import { expectedIntervalOf, isMissed, isOfMachine, watchOf, type SensorWatch } from './sensor-watch.ts';

/** A gateway that drops its connection and comes straight back has not been silent. */
const OFFLINE_DELAY_MS = 5000;

interface GatewayWatch {
  alarmed: boolean;
  resumedAt: number;
  offlineSince: number | null;
}

interface Sweep {
  rules: CompanyRules;
  now: Instant;
  changes: AlarmChange[];
}

/**
 * One company's silent sensors and gateways. A silent gateway is one alarm, and its sensors raise none. Silence is
 * measured on the monotonic clock, and only schedules go by the wall clock.
 */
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
      const watch = watchOf(sensor, now);
      const alarmed = rules.activeOn({ kind: 'silent', sensor }) !== null;
      // The sensors of a deleted broker get time to be heard through another.
      const hasLostBroker = !rules.brokers.some(({ id }) => id === watch.site);
      if ((watch.alarmed && !alarmed) || hasLostBroker)
        watch.excusedUntil = graceAfter(now, watch.intervalMs);
      Object.assign(watch, { alarmed, site: sensor.site });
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
    const watch = watchOf(sensor, now);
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

  /** `listeningSince` gives the end of a broker's last outage, or null while its sensors cannot be judged. */
  sweep(
    company: Company,
    rules: CompanyRules,
    listeningSince: (brokerId: number) => number | null,
    now: Instant,
    changes: AlarmChange[],
  ): void {
    const heardBy = groupBy(company.sensors.values(), (sensor) => (sensor.removed ? null : sensor.gateway));
    for (const gateway of company.gateways.values()) {
      // Its sensors have all moved to other gateways, so no reading is left to clear it.
      if (heardBy.has(gateway) || !this.#ofGateway(gateway).alarmed) continue;
      this.#gateways.delete(gateway.code);
      changes.push({ companyId: company.id, kind: 'silent', gateway, severity: null });
    }
    for (const [gateway, all] of heardBy) {
      if (!gateway || this.#ofGateway(gateway).alarmed) continue;
      const sensors = all.filter(({ isHere, site }) => isHere && listeningSince(site) !== null);
      if (sensors.length === 0) continue;
      const since = sensors.reduce((latest, { site }) => Math.max(latest, listeningSince(site) ?? 0), 0);
      const watches = sensors.map((sensor) => watchOf(sensor, now.monotonic));
      this.#sweepGateway(gateway, watches, since, { rules, now, changes });
    }
  }

  #sweepGateway(gateway: Gateway, sensors: SensorWatch[], listeningSince: number, sweep: Sweep): void {
    const { rules, now, changes } = sweep;
    const { companyId } = gateway;
    const watch = this.#ofGateway(gateway);
    const isOff = ({ sensor }: SensorWatch): boolean => rules.isMeantToBeOff(sensor, now.wall);
    const saysOffline = gateway.status === 'offline';
    // The excuse is renewed for as long as the gateway is meant to be off, so that it has time to start.
    if (saysOffline && sensors.every(isOff)) {
      watch.resumedAt = now.monotonic;
      return;
    }
    const resumedAt = Math.max(listeningSince, watch.resumedAt);
    const lastHeard = sensors.reduce((latest, { liveAt }) => Math.max(latest, liveAt), 0);
    const missed = sensors.filter((one) => !one.alarmed && isMissed(one, rules, resumedAt, now));
    // These have an alarm of their own, which may yet turn out to be the gateway's fault.
    const suspects = sensors.filter((one) => one.alarmed && one.gatewayQuietSince === lastHeard);
    const [first] = [...suspects, ...missed];

    watch.offlineSince = saysOffline ? (watch.offlineSince ?? now.monotonic) : null;
    // An outage of Thrum or the broker sets off the gateways' last wills too.
    const isOffline =
      watch.offlineSince !== null &&
      now.monotonic - watch.offlineSince >= OFFLINE_DELAY_MS &&
      (now.monotonic - resumedAt >= RETURN_GRACE_MS || lastHeard >= resumedAt);

    const blame = (silent: SensorWatch): ReturnType<typeof blameForSilence> => {
      const isDead = (one: SensorWatch): boolean => one.alarmed && one.gatewayQuietSince !== lastHeard;
      const rest = sensors.filter((one) => one !== silent);
      for (const one of rest) one.intervalMs = expectedIntervalOf(one.sensor);
      // A sensor that is meant to be off counts only if it was reporting for as long as the gateway did.
      const wasReporting = (one: SensorWatch): boolean =>
        one.liveAt > 0 && lastHeard - one.liveAt <= missedTurnMs(one);
      const others = rest.filter(
        (one) => !isDead(one) && one.intervalMs < Infinity && (!isOff(one) || wasReporting(one)),
      );
      const evidence = { lastHeard, resumedAt, others, hasDeadSensor: rest.some(isDead) };
      return blameForSilence(silent, evidence, now.monotonic);
    };
    const isAwake = missed.length > 0 || suspects.some((one) => one.liveAt >= resumedAt && !isOff(one));
    const culprit =
      isOffline || (saysOffline && missed.length > 0) ? 'gateway' : first && isAwake && blame(first);

    if (culprit === 'gateway') {
      watch.alarmed = true;
      changes.push({ companyId, kind: 'silent', gateway, severity: 'critical' });
      for (const one of suspects) {
        one.alarmed = false;
        changes.push({ companyId, kind: 'silent', sensor: one.sensor, severity: null, isSuperseded: true });
      }
    } else if (culprit === 'sensor') {
      for (const one of missed) {
        one.alarmed = true;
        one.gatewayQuietSince = now.monotonic - lastHeard > missedTurnMs(one) ? lastHeard : null;
        changes.push({ companyId, kind: 'silent', sensor: one.sensor, severity: 'warning' });
      }
    }
  }

  #ofGateway({ code }: Gateway): GatewayWatch {
    let watch = this.#gateways.get(code);
    if (!watch) this.#gateways.set(code, (watch = { alarmed: false, resumedAt: 0, offlineSince: null }));
    return watch;
  }
}
