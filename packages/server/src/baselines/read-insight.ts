import {
  bandOf,
  DAY_MS,
  hintOf,
  LEARNING_MS,
  runningLevelOf,
  METRIC_PARAMETERS,
  outlookOf,
  trailPoints,
  toDataIndex,
  type Findings,
  type Parameter,
  type SeriesKind,
  type Symptom,
  type DetectorState,
} from '@thrum/domain';
import type { Departure, Insight, SensorInsight, SeriesInsight } from '@thrum/protocol';

export interface WatchedSensor {
  code: string;
  series: { parameter: Parameter; kind: SeriesKind; watch: DetectorState | null }[];
  /** Returns the critical limit, which may be infinite. */
  limitOf: (parameter: Parameter) => number;
}

/** A query asks about all of a company's sensors, or about one. */
export interface InsightQuery {
  companyId: number;
  sensor: string | undefined;
}

type Band = NonNullable<SeriesInsight['baseline']>;

function departureOf({ warning, trail }: Findings, band: Band, limit: number, now: number): Departure | null {
  if (!warning) return null;
  const points = trailPoints(trail);
  const { course, forecast } = outlookOf(points, {
    baseline: band.level,
    edge: warning.direction === 'up' ? band.upper : (band.lower ?? band.upper),
    limit: Number.isFinite(limit) ? limit : null,
  });
  const from = points.at(-1)?.time ?? 0;
  return {
    direction: warning.direction,
    since: warning.raised,
    course,
    // A machine that has been stopped or silent for a day is no longer on its old trend.
    forecast:
      forecast && now - from < DAY_MS
        ? {
            limit,
            soonest: Math.round(from + forecast.soonestMs),
            latest: Math.round(from + forecast.latestMs),
          }
        : null,
    trail: points,
  };
}

function insightOf({ code, series, limitOf }: WatchedSensor, now: number): SensorInsight {
  const symptoms = new Map<Parameter, Symptom>();
  const insights = series.map(({ parameter, kind, watch }): SeriesInsight => {
    const level = watch && runningLevelOf(watch.findings);
    const known = { data_index: toDataIndex(parameter), level, running: watch?.running ?? false };
    if (!watch?.findings.baseline || level === null) return { ...known, baseline: null, departure: null };
    const baseline = { level: watch.findings.baseline.level, ...bandOf(kind, watch.findings.baseline) };
    const departure = departureOf(watch.findings, baseline, limitOf(parameter), now);
    symptoms.set(parameter, { warning: departure?.direction ?? null, ratio: level / baseline.level });
    return { ...known, baseline, departure };
  });
  const { rms, peak, temperature } = METRIC_PARAMETERS;
  const hint = hintOf({
    rms: symptoms.get(rms),
    peak: symptoms.get(peak),
    temperature: symptoms.get(temperature),
  });
  return { sensor: code, hint, series: insights };
}

export function readInsight(all: Iterable<WatchedSensor>, only: string | undefined, now: number): Insight {
  const insight: Insight = { sensors: [], learning: [], learning_count: 0, watched: 0 };
  for (const sensor of all) {
    if (only !== undefined && sensor.code !== only) continue;
    const findings = sensor.series.flatMap(({ watch }) => watch?.findings ?? []);
    if (only !== undefined || findings.some(({ warning }) => warning))
      insight.sensors.push(insightOf(sensor, now));
    if (findings.some(({ baseline }) => baseline)) insight.watched += 1;
    else {
      const ready =
        findings.length > 0 ? Math.min(...findings.map(({ since }) => since)) + LEARNING_MS : null;
      insight.learning_count = insight.learning.push({ sensor: sensor.code, ready });
    }
  }
  return insight;
}
