import { isWorse, SEVERITIES, type Severity } from './alarm-life.ts';
import { toParameter, type Parameter } from './parameters.ts';
import { HOUR_MS } from './reading-time.ts';
import { healthParameters, isJudgedAsT1, type SensorProfile } from './sensor-health.ts';
import { metricOf } from './thresholds.ts';

export interface AlarmSettings {
  /** How far back inside its limit a value must be to count as normal. */
  dead_band_percent: number;
  on_delay_s: number;
  off_delay_s: number;
}

export const DEFAULT_ALARM_SETTINGS: AlarmSettings = { dead_band_percent: 2, on_delay_s: 3, off_delay_s: 10 };

/** A side that has no limit is infinite. */
export interface LimitRule {
  above: Record<Severity, number>;
  /** Only a declared minimum, which is critical. */
  below: number;
  normal: { from: number; to: number };
  onDelayMs: number;
  offDelayMs: number;
}

export function limitRuleFor(
  parameter: Parameter,
  profile: SensorProfile,
  settings: AlarmSettings,
): LimitRule {
  const metric = metricOf(parameter);
  const { maxSat = Infinity, maxUnsat = Infinity } = metric ? profile.thresholds[metric] : {};
  const hasRange = !isJudgedAsT1(profile) && healthParameters(profile).includes(parameter);
  const range = hasRange ? profile.declared.find(({ name }) => toParameter(name) === parameter) : undefined;
  const { min = -Infinity, max = Infinity } = range ?? {};
  const share = settings.dead_band_percent / 100;
  const rangeBand = range ? (max - min) * share : 0;
  const limitBand = metric ? Math.abs(maxSat) * share : 0;
  return {
    above: { warning: Math.min(maxSat, max), critical: Math.min(maxUnsat, max) },
    below: min,
    normal: { from: min + rangeBand, to: Math.min(maxSat - limitBand, max - rangeBand) },
    onDelayMs: settings.on_delay_s * 1000,
    offDelayMs: settings.off_delay_s * 1000,
  };
}

/** A stay beyond one limit that has not raised it yet. */
interface Excursion {
  since: number;
  /** When the on delay ends by the server's clock, for a sensor that sends nothing more by then. */
  dueAt: number;
  dipSince: number | null;
}

export interface LimitState {
  /** Of the active alarm. It only rises: the alarm tells how bad it has been. */
  severity: Severity | null;
  excursions: Partial<Record<Severity, Excursion>>;
  normalSince: number | null;
  /** How long it must be normal to clear, where wavering has made that more than the off delay. */
  holdMs: number;
}

export const WITHIN_LIMITS: LimitState = { severity: null, excursions: {}, normalSince: null, holdMs: 0 };

export interface LimitReading {
  time: number;
  value: number;
  live: boolean;
}

const LONGEST_HOLD_MS = HOUR_MS;

export function isBeyondLimit(value: number, severity: Severity, rule: LimitRule): boolean {
  return value > rule.above[severity] || value < rule.below;
}

/** A dip that is shorter than the on delay does not end it, or a fast waver would never raise anything. */
function nextExcursion(
  last: Excursion | undefined,
  isBeyond: boolean,
  time: number,
  now: number,
  delayMs: number,
): Excursion | undefined {
  const going = last && (last.dipSince === null || time - last.dipSince < delayMs) ? last : undefined;
  if (!isBeyond) return going && { ...going, dipSince: going.dipSince ?? time };
  return { since: going?.since ?? time, dueAt: going?.dueAt ?? now + delayMs, dipSince: null };
}

/** A return that did not last sets how long the next must: twice as long, or at most double after a clear. */
function holdAfter({ severity, normalSince, holdMs }: LimitState, time: number, rule: LimitRule): number {
  if (normalSince === null) return holdMs;
  const lastedMs = time - normalSince;
  if (lastedMs > LONGEST_HOLD_MS) return 0;
  const provenMs = severity ? lastedMs : Math.min(lastedMs, Math.max(holdMs, rule.offDelayMs));
  return Math.min(LONGEST_HOLD_MS, Math.max(holdMs, 2 * provenMs));
}

function raiseIf(state: LimitState, isDue: (excursion: Excursion) => boolean): LimitState {
  const severity = SEVERITIES.filter((one) => {
    const excursion = state.excursions[one];
    return excursion?.dipSince === null && isDue(excursion) && isWorse(one, state.severity);
  }).at(-1);
  return severity ? { ...state, severity } : state;
}

export const isPending = ({ excursions, severity }: LimitState): boolean =>
  SEVERITIES.some((one) => excursions[one]?.dipSince === null && isWorse(one, severity));

/** As nearly every reading does, which then changes nothing. */
export function staysWithinLimits(state: LimitState, value: number, rule: LimitRule): boolean {
  return state.severity === null && !state.excursions.warning && !isBeyondLimit(value, 'warning', rule);
}

/** After a series' latest reading. Silence and backfill are not recovery: only a live reading can clear. */
export function nextLimitState(
  state: LimitState,
  { time, value, live }: LimitReading,
  rule: LimitRule,
  now: number,
): LimitState {
  if (staysWithinLimits(state, value, rule)) return state;

  const isNormal = value >= rule.normal.from && value <= rule.normal.to;
  const excursionOf = (severity: Severity): Excursion | undefined =>
    nextExcursion(
      state.excursions[severity],
      isBeyondLimit(value, severity, rule),
      time,
      now,
      rule.onDelayMs,
    );
  const excursions = { warning: excursionOf('warning'), critical: excursionOf('critical') };
  if (!isNormal) {
    const next = { ...state, excursions, normalSince: null, holdMs: holdAfter(state, time, rule) };
    return raiseIf(next, ({ since }) => time - since >= rule.onDelayMs);
  }
  if (state.severity === null || !live) return { ...state, excursions };
  const normalSince = state.normalSince ?? time;
  const hasSettled = time - normalSince >= Math.max(rule.offDelayMs, state.holdMs);
  return hasSettled
    ? { ...state, severity: null, excursions: {}, normalSince }
    : { ...state, excursions, normalSince };
}

/** With no new reading: one that stays uncontradicted for the on delay is enough, as a slow sensor needs. */
export function limitStateAt(state: LimitState, now: number): LimitState {
  return raiseIf(state, ({ dueAt }) => now >= dueAt);
}

/** The same by the readings' own clock, just before one of this time: a queue delivers them with no wait between. */
export function limitStateBefore(state: LimitState, time: number, rule: LimitRule): LimitState {
  return state.excursions.warning ? raiseIf(state, ({ since }) => time - since > rule.onDelayMs) : state;
}

/** After the readings' clock has stepped, so that the delays that are running neither end early nor start again. */
export function shiftLimitState(state: LimitState, stepMs: number): LimitState {
  const shift = (time: number | null): number | null => (time === null ? null : time + stepMs);
  const shifted = (one: Excursion | undefined): Excursion | undefined =>
    one && { ...one, since: one.since + stepMs, dipSince: shift(one.dipSince) };
  const { warning, critical } = state.excursions;
  const excursions = { warning: shifted(warning), critical: shifted(critical) };
  return { ...state, excursions, normalSince: shift(state.normalSince) };
}
