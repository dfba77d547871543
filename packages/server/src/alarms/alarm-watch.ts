import type { Trouble } from '@thrum/protocol';
import type { Judged } from '../monitor/batch.ts';
import type { Company } from '../monitor/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { AlarmChange } from './alarm-change.ts';
import type { CompanyRules } from './company-rules.ts';
import { LimitWatch } from './limit-watch.ts';
import { SilenceWatch } from './silence-watch.ts';

const BROKER_DELAY_MS = 5000;
/** Sweeps are a second apart, unless the process was frozen or the database held them up. */
const OWN_PAUSE_MS = 5000;

interface CompanyWatch {
  company: Company;
  rules: CompanyRules;
  limits: LimitWatch;
  silence: SilenceWatch;
  brokerAlarmed: boolean;
}

/** Decides every company's alarms, with no query and no clock of its own. What it decides must then be stored. */
export class AlarmWatch {
  readonly #companies = new Map<number, CompanyWatch>();
  #sweptAt = -Infinity;
  #listeningSince = 0;
  #brokerLostAt: number | null = null;

  refresh(company: Company, rules: CompanyRules, now: Instant): void {
    const { limits = new LimitWatch(rules), silence = new SilenceWatch() } =
      this.#companies.get(company.id) ?? {};
    limits.refresh(company, rules, now);
    silence.refresh(company, rules, now.monotonic);
    this.#companies.set(company.id, {
      company,
      rules,
      limits,
      silence,
      brokerAlarmed: rules.activeOn({ kind: 'silent' }) !== null,
    });
  }

  forget(companyId: number): void {
    this.#companies.delete(companyId);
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

  /** What time alone decides. While Thrum cannot hear, no sensor or gateway is to blame. The alarm for the
   * installation's broker is for the node that holds it. */
  sweep(trouble: Trouble | undefined, now: Instant, holdsMain = true): AlarmChange[] {
    const { monotonic } = now;
    if (trouble !== undefined || monotonic - this.#sweptAt > OWN_PAUSE_MS) this.#listeningSince = monotonic;
    this.#sweptAt = monotonic;
    this.#brokerLostAt = trouble === 'broker' ? (this.#brokerLostAt ?? monotonic) : null;

    const changes: AlarmChange[] = [];
    for (const watch of this.#companies.values()) {
      const { company, rules, limits, silence } = watch;
      limits.sweep(now, changes);
      if (trouble === undefined) silence.sweep(company, rules, this.#listeningSince, now, changes);

      const isLost =
        this.#brokerLostAt !== null &&
        monotonic - this.#brokerLostAt >= BROKER_DELAY_MS &&
        company.sensors.size > 0;
      if (!holdsMain || (watch.brokerAlarmed ? trouble !== undefined : !isLost)) continue;
      watch.brokerAlarmed = isLost;
      changes.push({ companyId: company.id, kind: 'silent', severity: isLost ? 'critical' : null });
    }
    return changes;
  }
}
