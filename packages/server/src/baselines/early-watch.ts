import {
  HOUR_MS,
  METRIC_PARAMETERS,
  runningBy,
  WATCH_PERIOD_MS,
  worseOf,
  type Parameter,
  type Watch,
  type WatchedReading,
} from '@thrum/domain';
import { BASELINE_OUTCOMES, type BaselineOutcome } from '@thrum/protocol';
import type { AlarmChange } from '../alarms/alarm-change.ts';
import type { CompanyRules } from '../alarms/company-rules.ts';
import type { WorstValues } from '../alarms/worst-values.ts';
import type { Judged } from '../pipeline/state/batch.ts';
import type { Company, Sensor, Series } from '../pipeline/state/plant-state.ts';
import type { Queries } from '../platform/database/database.ts';
import { earlyAlarmChange } from './early-alarms.ts';
import { hasToLearn, joinWatches, outcomeOf, type Lesson } from './past-lesson.ts';
import type { WatchedSensor } from './read-insight.ts';
import { kindOf, SeriesWatch, type Learned } from './series-watch.ts';
import {
  hasMoved,
  looseMounting,
  readBaselines,
  readMountings,
  restartOf,
  saveBaselines,
  type Mountings,
} from './stored-baselines.ts';

/** Every series has news on the hour. This spreads it over the commits that follow. */
const SAVES_PER_COMMIT = 200;

export interface EarlyEntry {
  watched: SeriesWatch;
  alarmed: boolean;
  /** Its alarm is yet to be held against its findings. */
  isDue: boolean;
  /** Whether its machine is meant to be off, which is asked once a period. */
  offPeriod: number;
  isOff: boolean;
  /** That of the same sensor's RMS, once it has one. */
  rms: EarlyEntry | undefined;
}

interface CompanyWatch {
  company: Company;
  rules: CompanyRules;
  mountings: Mountings;
  entries: Map<Series, EarlyEntry>;
}

/** A row's RMS says whether the machine ran for its other values, wherever it stands in the row. */
function rmsFirst(readings: readonly Judged[]): Judged[] {
  const ordered: Judged[] = [];
  let rowStart = 0;
  for (const reading of readings) {
    const first = ordered[rowStart];
    if (first?.time !== reading.time || first.series.sensor !== reading.series.sensor)
      rowStart = ordered.length;
    ordered.push(reading);
    const displaced = reading.series.parameter === METRIC_PARAMETERS.rms && ordered[rowStart];
    if (displaced) [ordered[rowStart], ordered[ordered.length - 1]] = [reading, displaced];
  }
  return ordered;
}

/** What is left of what a series has learned, once its mounting has changed. */
function remounted(learned: Learned, mounting: string, { latestTime }: Series): Learned {
  const isMoved = hasMoved(learned.mounting, mounting);
  // An import makes its sensors before anyone can say which machines they are on.
  if (learned.isImported && !isMoved && restartOf(mounting) === restartOf(learned.mounting))
    return { ...learned, mounting };
  return {
    mounting,
    // A sensor that had learned nothing yet may still be sent its machine's past.
    notBefore: learned.watch?.findings.baseline ? latestTime : learned.notBefore,
    watch: null,
    moved: isMoved ? Date.now() : learned.moved,
  };
}

/** Runs early warning over every series. What it decides and learns must then be stored. */
export class EarlyWatch {
  readonly #companies = new Map<number, CompanyWatch>();
  readonly #unsaved = new Set<Series>();
  /** These commit with the alarm that they raise or clear. */
  readonly #urgent = new Set<Series>();

  constructor(private readonly worst: WorstValues) {}

  /** Takes the stored alarms as the truth, and starts again wherever a mounting has changed. */
  async refresh(queries: Queries, company: Company, rules: CompanyRules): Promise<void> {
    const mountings = await readMountings(queries, company.id);
    const before = this.#companies.get(company.id)?.entries;
    const all = [...company.sensors.values()].flatMap((sensor) => [...sensor.series.values()]);
    const stored = await readBaselines(
      queries,
      all.filter((series) => kindOf(series.parameter) && !before?.has(series)),
    );
    const watch: CompanyWatch = { company, rules, mountings, entries: new Map() };
    for (const series of before?.keys() ?? []) series.early = undefined;
    for (const series of all) {
      const entry = this.#entryOf(watch, series);
      const old = before?.get(series)?.watched;
      const learned = old?.learned ?? stored.get(series.id);
      if (!entry || !learned) continue;
      if (learned.mounting === entry.watched.learned.mounting) {
        entry.watched = old ?? new SeriesWatch(entry.watched.kind, learned);
      } else {
        const { mounting } = entry.watched.learned;
        entry.watched = new SeriesWatch(entry.watched.kind, remounted(learned, mounting, series));
        this.#urgent.add(series);
      }
    }
    this.#companies.set(company.id, watch);
  }

  forget(companyId: number): void {
    this.#companies.delete(companyId);
  }

  /** Backfill teaches, but only a recent reading raises an alarm. */
  judge(readings: readonly Judged[], now: number): AlarmChange[] {
    const changes: AlarmChange[] = [];
    const due = new Map<Series, boolean>();
    for (const { series, time, value, isLatest, freshUntil, stepMs = 0 } of rmsFirst(readings)) {
      const watch = this.#companies.get(series.sensor.companyId);
      const entry = watch && this.#entryOf(watch, series);
      if (!entry) continue;
      if ((stepMs !== 0 || freshUntil > 0) && entry.watched.followClock(time, stepMs))
        this.#unsaved.add(series);
      const before = entry.watched.learned.watch?.findings;
      if (entry.watched.take(this.#readingOf(watch, entry, series, time, value))) this.#unsaved.add(series);
      const after = entry.watched.learned.watch?.findings;
      if (after !== before) {
        if (before && after?.warning !== before.warning) this.#urgent.add(series);
        entry.isDue = true;
      }
      if (entry.alarmed && isLatest && entry.watched.learned.watch?.running)
        this.worst.note('early-warning', series, value, changes);
      const live = freshUntil > 0;
      if (entry.isDue && isLatest && (live || now - time < HOUR_MS)) due.set(series, live);
    }
    for (const [series, live] of due) this.#decide(series, live, now, changes);
    return changes;
  }

  /** They are taught later, and this is stored with them, so that an import that is cut short can be finished. */
  noteImported(readings: readonly Judged[]): void {
    for (const { series, time } of readings) {
      const learned = this.#entryFor(series)?.watched.learned;
      if (!learned) continue;
      const { from = time, to = time } = learned.untaught ?? {};
      learned.untaught = { from: Math.min(from, time), to: Math.max(to, time) };
      this.#urgent.add(series);
    }
  }

  lessonFor(sensor: Sensor | undefined): Lesson {
    const rules = sensor && this.#companies.get(sensor.companyId)?.rules;
    if (!rules) return { pupils: [], isOff: () => false };
    const pupils = [...sensor.series.values()].flatMap((series) => {
      const watched = this.#entryFor(series)?.watched;
      if (!watched) return [];
      const { kind, learned } = watched;
      return { series, kind, learned: { ...learned, watch: learned.watch && { ...learned.watch } } };
    });
    // To be out of service today says nothing about the past.
    return { pupils, isOff: (time) => !rules.isOutOfService(sensor) && rules.isMeantToBeOff(sensor, time) };
  }

  /** Takes what the replay of a lesson has learned, and says what came of it for the sensor. */
  teach({ pupils }: Lesson, replayed: ReadonlyMap<Series, Watch>): BaselineOutcome {
    const outcomes = pupils.map(({ series, kind, learned: before }) => {
      const entry = this.#entryFor(series);
      if (entry?.watched.learned.mounting !== before.mounting) return 'restarted';
      const { learned } = entry.watched;
      const past = hasToLearn(before) && replayed.get(series);
      const watch = past && joinWatches(kind, learned.watch, past);
      if (watch) entry.watched = new SeriesWatch(kind, { ...learned, watch, isImported: true });
      const outcome = outcomeOf(entry.watched.learned, !!watch);
      // Another import may have brought more meanwhile.
      if (learned.untaught === before.untaught) entry.watched.learned.untaught = undefined;
      if (before.untaught) this.#urgent.add(series);
      return outcome;
    });
    return BASELINE_OUTCOMES.find((outcome) => outcomes.includes(outcome)) ?? 'learning';
  }

  /** The next part of what has been learned, to be written in a commit. It may be written twice. */
  takeUnsaved(everything = false): (queries: Queries) => Promise<void> {
    const taken = new Set(this.#urgent);
    this.#urgent.clear();
    for (const series of this.#unsaved) {
      if (taken.size >= SAVES_PER_COMMIT) break;
      taken.add(series);
    }
    if (everything)
      for (const { entries } of this.#companies.values())
        for (const series of entries.keys()) taken.add(series);
    const all = [...taken].flatMap((series): [Series, Learned][] => {
      this.#unsaved.delete(series);
      const entry = this.#companies.get(series.sensor.companyId)?.entries.get(series);
      return entry ? [[series, entry.watched.learned]] : [];
    });
    return (queries) => saveBaselines(queries, all);
  }

  *sensorsOf(companyId: number): Generator<WatchedSensor> {
    const watch = this.#companies.get(companyId);
    if (!watch) return;
    for (const sensor of watch.company.sensors.values()) {
      const series = [...sensor.series.values()].flatMap((one) => {
        const watched = one.early?.watched;
        return watched ? { parameter: one.parameter, kind: watched.kind, watch: watched.learned.watch } : [];
      });
      const limitOf = (parameter: Parameter): number =>
        watch.rules.limitRule(sensor, parameter).above.critical;
      if (sensor.isHere && !sensor.removed) yield { code: sensor.code, series, limitOf };
    }
  }

  #entryFor(series: Series): EarlyEntry | undefined {
    const watch = this.#companies.get(series.sensor.companyId);
    return watch && this.#entryOf(watch, series);
  }

  #entryOf({ entries, mountings, rules }: CompanyWatch, series: Series): EarlyEntry | undefined {
    if (series.early) return series.early;
    const { sensor, parameter } = series;
    const kind = kindOf(parameter);
    if (!kind || !sensor.isHere) return undefined;
    const mounting = mountings.get(sensor.id)?.(parameter) ?? looseMounting(sensor.code);
    const entry = {
      watched: new SeriesWatch(kind, { mounting, notBefore: 0, watch: null }),
      alarmed: rules.activeOn({ kind: 'early-warning', sensor, parameter }) !== null,
      isDue: true,
      offPeriod: -1,
      isOff: false,
      rms: undefined,
    };
    entries.set(series, entry);
    return (series.early = entry);
  }

  #readingOf(
    watch: CompanyWatch,
    entry: EarlyEntry,
    { sensor }: Series,
    time: number,
    value: number,
  ): WatchedReading {
    const period = Math.floor(time / WATCH_PERIOD_MS);
    if (entry.offPeriod !== period)
      [entry.offPeriod, entry.isOff] = [period, watch.rules.isMeantToBeOff(sensor, time)];
    entry.rms ??= sensor.series.get(METRIC_PARAMETERS.rms)?.early;
    const rms = entry.rms && entry.rms !== entry ? entry.rms.watched.learned.watch : null;
    return {
      time,
      value,
      running: entry.isOff ? false : runningBy(rms, time),
      started: rms?.findings.started,
    };
  }

  #decide(
    { sensor, parameter, latestTime }: Series,
    live: boolean,
    now: number,
    changes: AlarmChange[],
  ): void {
    const watch = this.#companies.get(sensor.companyId);
    if (!watch) return;
    const all = [...sensor.series.values()].flatMap(({ parameter: member, early: entry }) => {
      if (!entry) return [];
      if (live && member === parameter) entry.isDue = false;
      return {
        entry,
        parameter: member,
        alarmed: entry.alarmed,
        findings: entry.watched.learned.watch?.findings,
      };
    });
    const change = earlyAlarmChange(parameter, all, { sensor, rules: watch.rules, live, now });
    const subject = change && all.find((member) => member.parameter === change.parameter);
    const series = subject && sensor.series.get(subject.parameter);
    if (!change || !subject || !series) return;
    const { severity, value, bound } = change;
    subject.entry.alarmed = severity !== null;
    if (value === undefined || bound === undefined) this.worst.end('early-warning', series, changes);
    else {
      const peak = subject.entry.watched.learned.watch?.running ? series.latestValue : value;
      const breach = { value, bound };
      change.worst = this.worst.begin('early-warning', series, breach, worseOf(breach, value, peak));
    }
    changes.push({ ...change, time: live ? undefined : latestTime });
  }
}
