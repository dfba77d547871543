import {
  HOUR_MS,
  METRIC_PARAMETERS,
  nextWatch,
  rewindWatch,
  WATCH_PERIOD_MS,
  type Parameter,
  type SeriesKind,
  type Watch,
  type WatchedReading,
} from '@thrum/domain';

/** What is stored of one series. */
export interface Learned {
  /** Changes whenever what was learned stops applying. */
  mounting: string;
  /** Older readings are of an earlier mounting. */
  notBefore: number;
  watch: Watch | null;
  /** When it last left a machine or had its sensor replaced. No import teaches it what was read before. */
  moved?: number | undefined;
  /** The times of imported readings that it has yet to learn from. */
  untaught?: { from: number; to: number } | undefined;
  /** It has learned from an import. */
  isImported?: boolean;
}

const KINDS = new Map<Parameter, SeriesKind | null>([
  [METRIC_PARAMETERS.rms, 'vibration'],
  [METRIC_PARAMETERS.peak, 'peak'],
  [METRIC_PARAMETERS.temperature, 'temperature'],
  [METRIC_PARAMETERS.sound, 'sound'],
  ['battery', null],
  ['signal', null],
]);

/** Null for what says nothing about the machine. */
export function kindOf(parameter: Parameter): SeriesKind | null {
  const kind = KINDS.get(parameter);
  return kind === undefined ? 'unknown' : kind;
}

/** An object that lived until the next reading would outlast the cheap garbage collections. */
function overwrite(watch: Watch, next: Watch): Watch {
  watch.time = next.time;
  watch.gapMs = next.gapMs;
  watch.running = next.running;
  watch.sum = next.sum;
  watch.count = next.count;
  watch.findings = next.findings;
  return watch;
}

/** One series under the early-warning rule, which by itself takes readings only in time order. */
export class SeriesWatch {
  /** Follows a backlog that is sent after the first live readings, which end at `until`. */
  #past: { watch: Watch | null; until: number; isNew: boolean; heard: number } | null = null;
  /** What it knew before its clock stepped far ahead, in case that is corrected. */
  #beforeStep: Watch | null = null;

  constructor(
    readonly kind: SeriesKind,
    readonly learned: Learned,
  ) {}

  /**
   * To be called before it takes a reading of the present. If it has taken readings from a clock that was far ahead, it
   * goes back to this time, and says so. Otherwise it would ignore every reading until that time came.
   */
  followClock(time: number, stepMs: number): boolean {
    const { learned } = this;
    if (learned.notBefore > time + WATCH_PERIOD_MS) learned.notBefore = time;
    if (!learned.watch) return false;
    if (stepMs > HOUR_MS) this.#beforeStep = { ...learned.watch };
    if (learned.watch.time <= time + WATCH_PERIOD_MS) return false;
    const before = this.#beforeStep;
    learned.watch =
      before && before.time < time && stepMs < -HOUR_MS ? before : rewindWatch(learned.watch, time);
    this.#beforeStep = null;
    this.#past = null;
    return true;
  }

  /** Says whether it has learned something worth storing, which is about once an hour. */
  take(reading: WatchedReading): boolean {
    const { kind, learned } = this;
    const before = learned.watch;
    if (reading.time < learned.notBefore) return false;
    if (before && reading.time < (this.#past?.until ?? before.findings.since)) {
      this.#takePast(before, reading);
      return false;
    }
    if (before && reading.time <= before.time) return false;

    const old = before?.findings;
    const next = nextWatch(kind, this.#adoptPast(reading.time) ?? before, reading);
    const { findings } = (learned.watch = overwrite(before ?? { ...next }, next));
    if (findings === old) return false;
    return (
      findings.trail !== old?.trail || findings.warning !== old.warning || findings.baseline !== old.baseline
    );
  }

  #takePast(live: Watch, reading: WatchedReading): void {
    if (!this.#past && live.findings.baseline) return;
    const { watch = null, until = live.findings.since } = this.#past ?? {};
    this.#past = { watch: nextWatch(this.kind, watch, reading), until, isNew: true, heard: live.time };
  }

  /** A backlog with a baseline knows more than live readings that have none yet. */
  #adoptPast(time: number): Watch | null {
    const past = this.#past;
    if (!past) return null;
    if (time - past.heard > HOUR_MS && !past.isNew) this.#past = null;
    const adopted = past.isNew && past.watch?.findings.baseline ? past.watch : null;
    past.isNew = false;
    return adopted;
  }
}
