import type { Judged } from '../pipeline/state/batch.ts';
import type { Company } from '../pipeline/state/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { AlarmChange } from './alarm-change.ts';
import { BrokerWatch, type BrokerStates } from './broker-watch.ts';
import type { CompanyRules } from './company-rules.ts';
import { LimitWatch } from './limit-watch.ts';
import { SilenceWatch } from './silence-watch.ts';
import { WorstValues } from './worst-values.ts';

/** Sweeps are a second apart, unless the process was frozen or the database held them up. */
const OWN_PAUSE_MS = 5000;

interface CompanyWatch {
  company: Company;
  rules: CompanyRules;
  limits: LimitWatch;
  silence: SilenceWatch;
  /** The ids of the brokers for which the company has an active alarm. */
  lostBrokers: Set<number>;
}

function reportsThrough({ sensors }: Company, brokerId: number): boolean {
  for (const { site, gateway, removed } of sensors.values())
    if (site === brokerId && gateway && !removed) return true;
  return false;
}

/** Decides every company's alarms, with no query and no clock of its own. What it decides must then be stored. */
export class AlarmWatch {
  readonly #companies = new Map<number, CompanyWatch>();
  readonly #brokers = new BrokerWatch();
  #sweptAt = -Infinity;

  constructor(private readonly worst = new WorstValues()) {}

  refresh(company: Company, rules: CompanyRules, now: Instant): void {
    const { limits = new LimitWatch(rules, this.worst), silence = new SilenceWatch() } =
      this.#companies.get(company.id) ?? {};
    limits.refresh(company, rules, now);
    silence.refresh(company, rules, now.monotonic);
    const lost = rules.brokers.filter((broker) => rules.activeOn({ kind: 'silent', broker }) !== null);
    const lostBrokers = new Set(lost.map(({ id }) => id));
    this.#companies.set(company.id, { company, rules, limits, silence, lostBrokers });
  }

  forget(companyId: number): void {
    this.#companies.delete(companyId);
  }

  brokersOf(companyId: number): CompanyRules['brokers'] {
    return this.#companies.get(companyId)?.rules.brokers ?? [];
  }

  /** Backfill goes to history alone: only a series' latest reading is judged. */
  judge(readings: readonly Judged[], now: Instant): AlarmChange[] {
    const changes: AlarmChange[] = [];
    for (const reading of readings) {
      const { series, isLatest, freshUntil } = reading;
      const watch = isLatest && series.sensor.isHere && this.#companies.get(series.sensor.companyId);
      if (!watch) continue;
      watch.limits.judge(reading, now, changes);
      watch.silence.hear(series, freshUntil > 0, now, changes);
    }
    return changes;
  }

  /**
   * Raises and clears the alarms that depend on time alone. No sensor or gateway counts as silent while its broker
   * is away, or while Thrum cannot store readings (`isStalled`).
   */
  sweep(brokers: BrokerStates, isStalled: boolean, now: Instant): AlarmChange[] {
    const { monotonic } = now;
    this.#brokers.update(brokers, isStalled || monotonic - this.#sweptAt > OWN_PAUSE_MS, monotonic);
    this.#sweptAt = monotonic;

    const changes: AlarmChange[] = [];
    for (const watch of this.#companies.values()) {
      const { company, rules, limits, silence } = watch;
      limits.sweep(now, changes);
      if (isStalled) continue;
      silence.sweep(company, rules, this.#brokers.listeningSince, now, changes);
      this.#sweepBrokers(watch, monotonic, changes);
    }
    return changes;
  }

  /** A lost broker is one alarm for each company that has a sensor on it. The node that holds the broker decides. */
  #sweepBrokers({ company, rules, lostBrokers }: CompanyWatch, now: number, changes: AlarmChange[]): void {
    for (const broker of rules.brokers) {
      const isLost = this.#brokers.isLost(broker.id, now);
      if (isLost === null || isLost === lostBrokers.has(broker.id)) continue;
      if (isLost && !reportsThrough(company, broker.id)) continue;
      if (isLost) lostBrokers.add(broker.id);
      else lostBrokers.delete(broker.id);
      changes.push({ companyId: company.id, kind: 'silent', broker, severity: isLost ? 'critical' : null });
    }
  }
}
