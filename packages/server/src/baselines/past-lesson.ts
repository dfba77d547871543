// A watch only moves forward. So that a baseline can start from imported readings, its sensor's stored history is
// played to a new watch, from which the live one takes the baseline and never a warning.
import {
  bandOf,
  floorTo,
  METRIC_PARAMETERS,
  MINUTE_MS,
  nextWatch,
  runningBy,
  WATCH_PERIOD_MS,
  type Reading,
  type SeriesKind,
  type Watch,
} from '@thrum/domain';
import type { BaselineOutcome } from '@thrum/protocol';
import type { Series } from '../pipeline/state/plant-state.ts';
import type { Learned } from './series-watch.ts';
import { restartOf } from './stored-baselines.ts';

export interface Pupil {
  series: Series;
  kind: SeriesKind;
  /** As it stood when the lesson began. */
  learned: Learned;
}

export interface Lesson {
  pupils: Pupil[];
  isOff: (time: number) => boolean;
}

type ReadMeans = (seriesId: number, from: number, limit: number) => Promise<Reading[]>;

const MINUTES_PER_PAGE = 1000;

/** Readings before this are of a machine, or a mounting, that is no more. */
const startOf = ({ notBefore, moved = 0, mounting }: Learned): number =>
  Math.max(notBefore, moved, restartOf(mounting));

const isSettled = (watch: Watch | null): watch is Watch => watch?.findings.baseline?.days === null;

/** Readings that only fill gaps in what a settled baseline has seen would not change it. */
export function hasToLearn(learned: Learned): boolean {
  const { untaught, watch } = learned;
  if (!untaught || untaught.to < startOf(learned)) return false;
  return !isSettled(watch) || untaught.from < watch.findings.since || untaught.to > watch.time;
}

/** Gives each pupil's watch after all of its history. The series go side by side, since RMS tells when the others ran. */
export async function replayHistory(
  { pupils, isOff }: Lesson,
  readMeans: ReadMeans,
): Promise<Map<Series, Watch>> {
  const isRms = ({ series }: Pupil): boolean => series.parameter === METRIC_PARAMETERS.rms;
  const rms = pupils.find(isRms);
  const due = pupils.filter(({ learned }) => hasToLearn(learned));
  const playing = rms && due.length > 0 ? new Set([rms, ...due]) : due;
  const watches = new Map<Series, Watch>();
  let off = { period: NaN, isOff: false };

  for (let from = 0; from < Infinity;) {
    let end = Infinity;
    const page: (Reading & { pupil: Pupil })[] = [];
    for (const pupil of playing) {
      const means = await readMeans(
        pupil.series.id,
        Math.max(from, startOf(pupil.learned)),
        MINUTES_PER_PAGE + 1,
      );
      end = Math.min(end, means[MINUTES_PER_PAGE]?.time ?? Infinity);
      page.push(...means.map((mean) => ({ ...mean, pupil })));
    }
    for (const { pupil, time, value } of page
      .filter(({ time }) => time < end)
      .sort((a, b) => a.time - b.time)) {
      const period = floorTo(time, WATCH_PERIOD_MS);
      if (off.period !== period) off = { period, isOff: isOff(time) };
      const shaking = (rms && pupil !== rms && watches.get(rms.series)) || null;
      const running = off.isOff ? false : runningBy(shaking, time);
      const reading = { time, value, running, started: shaking?.findings.started };
      watches.set(pupil.series, nextWatch(pupil.kind, watches.get(pupil.series) ?? null, reading));
    }
    from = end;
  }
  return watches;
}

/** The live watch with what the replay has learned, or null if the live one knows better. */
export function joinWatches(kind: SeriesKind, live: Watch | null, replayed: Watch): Watch | null {
  const { baseline, since, recent } = replayed.findings;
  // A warning is not to end because of an import, any more than to begin.
  if (live?.findings.warning || (live?.findings.baseline && !baseline)) return null;
  // Retention has taken the days that it settled on, and later ones may hold a slow fault.
  if (isSettled(live) && since > live.findings.since + MINUTE_MS) return null;

  // Periods that depart count as usual, so that only readings yet to come can raise a warning.
  const band = baseline && bandOf(kind, baseline);
  const departs = (mean: number): boolean =>
    !!band && (mean > band.upper || mean < (band.lower ?? -Infinity));
  const findings = {
    ...replayed.findings,
    recent: recent.map((mean) => (baseline && departs(mean) ? baseline.level : mean)),
    warning: null,
    lowMs: 0,
    calmMs: 0,
  };
  return live && live.time >= replayed.time
    ? { ...live, findings }
    : { ...replayed, sum: 0, count: 0, findings };
}

/** `wasTaught` says whether the series took the lesson. */
export function outcomeOf(learned: Learned, wasTaught: boolean): BaselineOutcome {
  if (learned.watch?.findings.baseline && wasTaught) return 'started';
  if (learned.untaught && learned.untaught.from < startOf(learned)) return 'restarted';
  return learned.watch?.findings.baseline ? 'kept' : 'learning';
}
