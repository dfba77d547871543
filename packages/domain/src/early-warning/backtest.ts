import type { SeriesKind } from './baseline.ts';
import {
  type EarlyWarning,
  runningLevelOf,
  nextDetectorState,
  type DetectorState,
  type DetectorReading,
} from './detector.ts';

export interface PastWarning extends EarlyWarning {
  /** The time is null while the warning is still active. */
  cleared: number | null;
  /** `baseline` and `level` are those of the moment when the warning was raised. */
  baseline: number;
  level: number;
}

/** Runs the early-warning rule over the readings of one series, which must be in time order. */
export function backtest(
  kind: SeriesKind,
  readings: Iterable<DetectorReading>,
): { warnings: PastWarning[]; watch: DetectorState | null } {
  const warnings: PastWarning[] = [];
  let watch: DetectorState | null = null;
  for (const reading of readings) {
    const before = watch?.findings.warning ?? null;
    watch = nextDetectorState(kind, watch, reading);
    const { warning, baseline } = watch.findings;
    if (warning === before) continue;
    const last = warnings.at(-1);
    if (last) last.cleared ??= reading.time;
    const level = runningLevelOf(watch.findings);
    if (warning && baseline && level !== null)
      warnings.push({ ...warning, cleared: null, baseline: baseline.level, level });
  }
  return { warnings, watch };
}
