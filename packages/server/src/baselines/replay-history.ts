// Early warning only moves forward in time. So that a baseline can start from imported readings, the sensor's stored
// history is replayed from its start. The live state then takes the replay's baseline, but never its warning.
import {
  bandOf,
  floorTo,
  METRIC_PARAMETERS,
  MINUTE_MS,
  nextDetectorState,
  inferRunning,
  DETECTOR_PERIOD_MS,
  type Learned,
  type Reading,
  type SeriesKind,
  type DetectorState,
} from '@thrum/domain';
import type { BaselineOutcome } from '@thrum/protocol';
import { readMinuteMeans } from '../history/index.ts';
import type { Series } from '../plant/index.ts';
import type { Database } from '../platform/index.ts';
import { restartTimeOf } from './stored-baselines.ts';

export interface ReplayedSeries {
  series: Series;
  kind: SeriesKind;
  /** This is a copy from when the replay began. */
  learned: Learned;
}

export interface ReplayPlan {
  members: ReplayedSeries[];
  isOff: (time: number) => boolean;
}

const MINUTES_PER_PAGE = 1000;

/** Readings from before this time come from an earlier machine or mounting. */
const startOf = ({ notBefore, moved = 0, mounting }: Learned): number =>
  Math.max(notBefore, moved, restartTimeOf(mounting));

/** A baseline is settled once it has been learned from enough days. */
const isSettled = (watch: DetectorState | null): watch is DetectorState =>
  watch?.findings.baseline?.days === null;

/** Readings that only fill gaps in what a settled baseline has seen would not change it. */
export function needsReplay(learned: Learned): boolean {
  const { untaught, watch } = learned;
  if (!untaught || untaught.to < startOf(learned)) return false;
  return !isSettled(watch) || untaught.from < watch.findings.since || untaught.to > watch.time;
}

/** Returns each series' state after all of its history. They are replayed together, since RMS shows when the machine ran. */
export async function replayHistory(
  database: Database,
  { members, isOff }: ReplayPlan,
  signal?: AbortSignal,
): Promise<Map<Series, DetectorState>> {
  const isRms = ({ series }: ReplayedSeries): boolean => series.parameter === METRIC_PARAMETERS.rms;
  const rms = members.find(isRms);
  const due = members.filter(({ learned }) => needsReplay(learned));
  const playing = rms && due.length > 0 ? new Set([rms, ...due]) : due;
  const states = new Map<Series, DetectorState>();
  let off = { period: NaN, isOff: false };

  for (let from = 0; from < Infinity;) {
    let end = Infinity;
    const page: (Reading & { member: ReplayedSeries })[] = [];
    for (const member of playing) {
      signal?.throwIfAborted();
      const means = await readMinuteMeans(
        database,
        member.series.id,
        Math.max(from, startOf(member.learned)),
        MINUTES_PER_PAGE + 1,
      );
      end = Math.min(end, means[MINUTES_PER_PAGE]?.time ?? Infinity);
      for (const { time, value } of means) page.push({ time, value, member });
    }
    for (const { member, time, value } of page
      .filter(({ time }) => time < end)
      .sort((a, b) => a.time - b.time)) {
      const period = floorTo(time, DETECTOR_PERIOD_MS);
      if (off.period !== period) off = { period, isOff: isOff(time) };
      const rmsState = (rms && member !== rms && states.get(rms.series)) || null;
      const running = off.isOff ? false : inferRunning(rmsState, time);
      const reading = { time, value, running, started: rmsState?.findings.started };
      states.set(member.series, nextDetectorState(member.kind, states.get(member.series) ?? null, reading));
    }
    from = end;
  }
  return states;
}

/** Returns the live state with what the replay has learned, or null if the live state must stay as it is. */
export function mergeReplayed(
  kind: SeriesKind,
  live: DetectorState | null,
  replayed: DetectorState,
): DetectorState | null {
  const { baseline, since, recent } = replayed.findings;
  // An import must neither end a warning nor raise one.
  if (live?.findings.warning || (live?.findings.baseline && !baseline)) return null;
  // Retention has removed the days on which the baseline settled, and later days may hold a slow fault.
  if (isSettled(live) && since > live.findings.since + MINUTE_MS) return null;

  // Past periods outside the band count as normal, so that only new readings can raise a warning.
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

export function replayOutcome(learned: Learned, tookReplay: boolean): BaselineOutcome {
  if (learned.watch?.findings.baseline && tookReplay) return 'started';
  if (learned.untaught && learned.untaught.from < startOf(learned)) return 'restarted';
  return learned.watch?.findings.baseline ? 'kept' : 'learning';
}
