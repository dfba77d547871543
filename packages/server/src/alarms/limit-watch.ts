import {
  isBeyondLimit,
  isPending,
  limitStateAt,
  limitStateBefore,
  MINUTE_MS,
  nextLimitState,
  shiftLimitState,
  staleAfterMs,
  staysWithinLimits,
  WITHIN_LIMITS,
  type LimitRule,
  type LimitState,
} from '@thrum/domain';
import type { Judged } from '../pipeline/state/batch.ts';
import type { Company, Series } from '../pipeline/state/plant-state.ts';
import type { Instant } from '../platform/clock.ts';
import type { AlarmChange, Subject } from './alarm-change.ts';
import type { CompanyRules } from './company-rules.ts';
import type { WorstValues } from './worst-values.ts';

/** A restart that takes up to this long loses no excursion that was waiting out its on delay. */
const RESTART_MS = 5 * MINUTE_MS;

export interface LimitsOfSeries {
  state: LimitState;
  /** The last that was judged. The series itself is already at the end of its batch. */
  value: number;
  /** Its time, if it came too late to be live. */
  lateTime: number | undefined;
  /** The extremes of the present excursion, which count for the worst value of the alarm that it raises. */
  lowest: number;
  highest: number;
  rule: LimitRule;
  /** The rule is by this gateway's area, and a sensor can move to another without a change of records. */
  gateway: unknown;
  outOfService: boolean;
}

const subjectOf = ({ sensor, parameter }: Series): Subject => ({
  companyId: sensor.companyId,
  kind: 'limit',
  sensor,
  parameter,
});

/** One company's limit alarms. An on delay that no reading ends is measured on the monotonic clock. */
export class LimitWatch {
  readonly #pending = new Set<Series>();

  constructor(
    private rules: CompanyRules,
    private readonly worst: WorstValues,
  ) {}

  /** Takes the stored alarms as the truth, and holds each recent latest value against the new limits. */
  refresh(company: Company, rules: CompanyRules, now: Instant): void {
    this.rules = rules;
    this.#pending.clear();
    for (const sensor of company.sensors.values()) {
      for (const series of sensor.series.values()) {
        const before = series.limits;
        const last = before?.state;
        series.limits = undefined;
        if (sensor.removed) continue;
        const watched = this.#watch(series);
        if (before?.state.excursions.warning) {
          const { lateTime, lowest, highest } = before;
          Object.assign(watched, { lateTime, lowest, highest });
        }
        const severity = rules.activeOn(subjectOf(series));
        watched.state =
          last?.severity === severity
            ? last
            : { ...WITHIN_LIMITS, severity, holdMs: rules.holdOn(subjectOf(series)) };

        const { latestTime: time, latestValue: value, intervalMs } = series;
        // An excursion that is waiting out its on delay is current, even if the wall clock has been stepped.
        const isCurrent =
          isPending(watched.state) ||
          (now.wall - time < staleAfterMs(intervalMs ?? sensor.intervalMs) + RESTART_MS &&
            time > Math.max(rules.clearedOn(subjectOf(series)), series.importedUntil));
        const { excursions } =
          isCurrent && !watched.outOfService
            ? nextLimitState(watched.state, { time, value, live: false }, watched.rule, now.monotonic)
            : WITHIN_LIMITS;
        if (watched.state.excursions.warning ?? excursions.warning)
          watched.state = { ...watched.state, excursions };
        if (isPending(watched.state)) this.#pending.add(series);
      }
    }
  }

  judge({ series, time, value, freshUntil, stepMs }: Judged, now: Instant, changes: AlarmChange[]): void {
    const watched = this.#watch(series);
    if (stepMs) watched.state = shiftLimitState(watched.state, stepMs);
    // Out of service, an alarm may clear but nothing else.
    if (watched.outOfService && isBeyondLimit(value, 'warning', watched.rule)) {
      watched.state = { ...watched.state, normalSince: null };
      this.worst.note('limit', series, value, changes);
      return;
    }
    this.#advance(series, watched, limitStateBefore(watched.state, time, watched.rule), changes);
    watched.value = value;
    if (staysWithinLimits(watched.state, value, watched.rule)) return;
    const reading = { time, value, live: freshUntil > 0 };
    const next = nextLimitState(watched.state, reading, watched.rule, now.monotonic);
    const isFirst = next.excursions.warning?.since === time;
    watched.lowest = isFirst ? value : Math.min(watched.lowest, value);
    watched.highest = isFirst ? value : Math.max(watched.highest, value);
    watched.lateTime = reading.live ? undefined : time;
    this.worst.note('limit', series, value, changes);
    this.#advance(series, watched, next, changes);
  }

  sweep(now: Instant, changes: AlarmChange[]): void {
    for (const series of this.#pending) {
      const watched = this.#watch(series);
      this.#advance(series, watched, limitStateAt(watched.state, now.monotonic), changes);
    }
  }

  #watch(series: Series): LimitsOfSeries {
    const { sensor, parameter } = series;
    let watched = series.limits;
    if (!watched || watched.gateway !== sensor.gateway) {
      const { gateway } = sensor;
      const value = series.latestValue;
      // A spread would give each of these a hidden class of its own, which makes judging several times as slow.
      watched = {
        state: watched?.state ?? WITHIN_LIMITS,
        value: watched?.value ?? value,
        lateTime: watched?.lateTime,
        lowest: watched?.lowest ?? value,
        highest: watched?.highest ?? value,
        rule: this.rules.limitRule(sensor, parameter),
        gateway,
        outOfService: this.rules.isOutOfService(sensor),
      };
      series.limits = watched;
    }
    return watched;
  }

  #advance(series: Series, watched: LimitsOfSeries, next: LimitState, changes: AlarmChange[]): void {
    const { state, rule, value } = watched;
    if (next === state) return;
    watched.state = next;
    if (isPending(next)) this.#pending.add(series);
    else this.#pending.delete(series);

    const { severity, holdMs } = next;
    const isHeldLonger = severity !== null && holdMs > Math.max(state.holdMs, rule.offDelayMs);
    if (severity === state.severity && !isHeldLonger) return;
    if (severity === null) {
      this.worst.end('limit', series, changes);
      changes.push({ ...subjectOf(series), severity });
      return;
    }
    const isBelow = value < rule.below;
    const breach = { value, bound: isBelow ? rule.below : rule.above[severity] };
    const news = severity !== state.severity && {
      worst: this.worst.begin('limit', series, breach, isBelow ? watched.lowest : watched.highest),
      time: watched.lateTime,
    };
    changes.push({ ...subjectOf(series), severity, holdMs, ...breach, ...news });
  }
}
