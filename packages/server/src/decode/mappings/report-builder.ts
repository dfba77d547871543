import {
  builtInParameter,
  codeProblem,
  isAcceleration,
  isDiagnostic,
  toParameter,
  parseUnit,
  unitsFor,
  type Parameter,
  type Translatable,
} from '@thrum/domain';
import type { MappingOptions, Target } from '@thrum/protocol';
import { findParameter, type DecodeSettings } from '../thrum-topics.ts';
import { decodeNumber, decodeScaled } from '../decode-number.ts';
import { decodeTime, findZoneProblem } from '../decode-time.ts';
import { MAX_BATCH_ROWS, MAX_VALUES } from '../limits.ts';
import type { Report, Row } from '../message.ts';
import { REASONS } from '../reasons.ts';
import { TooManyValues } from './json-finder.ts';
import type { Field, RowSource } from './preset.ts';
import { MAPPING_REASONS } from './reasons.ts';

const USUAL_NAMES = new Map([
  ['temp', '100'],
  ['rssi', 'signal'],
]);
const ACCELERATION_UNIT = /^(m?g|(mm?|in)\/s(ec)?(2|²|\^2|\/s))/i;
const LISTED_UNREAD = 200;

export interface Gathered {
  reports: Report[];
  problems: Translatable[];
  /** The names of numbers that have no meaning yet. */
  unread: Set<string>;
}

interface OpenRow {
  row: Row;
  /** For each parameter, the fields that have given it, and whether the mapping itself named them. */
  givenBy: Map<Parameter, { names: Set<string>; isNamed: boolean }>;
}

const namedFields = new WeakMap<MappingOptions, Map<string, Target>>();

/** What the mapping says that the gateway's name stands for. */
export function targetNamed(options: MappingOptions, name: string): Target | undefined {
  let targets = namedFields.get(options);
  if (!targets) {
    const entries = Object.entries(options.fields ?? {});
    targets = new Map(
      entries.map(([own, to]) => [own.toLowerCase(), typeof to === 'object' ? to : { data_index: to }]),
    );
    namedFields.set(options, targets);
  }
  return targets.get(name.toLowerCase());
}

/** What the name stands for on any sensor. */
export const parameterByName = (name: string): Parameter | undefined =>
  builtInParameter(name) ?? USUAL_NAMES.get(name.toLowerCase());

/** The message knows its unit best, unless the mapping scales the value. What it calls an acceleration is one. */
function unitOf({ unit = '' }: Field, target: Target | undefined): string | undefined {
  const isAsSent = target?.scale === undefined && target?.offset === undefined;
  const isBinding = unit !== '' && (ACCELERATION_UNIT.test(unit) || (isAsSent && parseUnit(unit)));
  return isBinding ? unit : (target?.unit ?? (unit || undefined));
}

function passesForVelocity({ name, names = [name] }: Field, parameter: Parameter): boolean {
  return unitsFor(parameter).includes('mm/s') && isAcceleration(names[0] ?? '', names.slice(1));
}

/** Levels and folders are parted by points, since a code holds no slash. Null if it is no name at all. */
export function codeIn(raw: unknown): string | null {
  if (typeof raw === 'string') return raw.trim().replaceAll('/', '.');
  return Number.isSafeInteger(raw) ? String(raw) : null;
}

/** Turns what a format finds into reports: names to parameters, numbers to Thrum's units, axes to the worst. */
export class ReportBuilder implements Gathered {
  readonly reports: Report[] = [];
  readonly problems: Translatable[] = [];
  readonly unread = new Set<string>();
  /** It has met something that the mapping is for, even if only from an ignored sensor. */
  isFruitful = false;
  readonly #reports = new Map<string, Report>();
  readonly #open = new Map<string, OpenRow>();
  #values = 0;
  #rows = 0;
  #lastTime: { raw: unknown; time: number | null } = { raw: null, time: null };

  constructor(
    private readonly options: MappingOptions,
    private readonly reader: DecodeSettings,
    private readonly arrival: number,
  ) {}

  /** Gives the parameters that it had to refuse. `marks` go on each row. */
  take(origin: RowSource, fields: Iterable<Field>, marks: Partial<Row> = {}): Parameter[] {
    const sensor = codeIn(origin.sensor);
    const meant = this.#meant(sensor ?? '', fields);
    const isKnown = !origin.needsMeasurement || this.reader.sensors.has(sensor ?? '');
    if (!meant.some(({ parameter }) => isKnown || !isDiagnostic(parameter))) return [];
    this.isFruitful = true;
    if (sensor === null) return this.#refuse(MAPPING_REASONS.noSensor);
    if (this.reader.ignored.has(sensor)) return [];
    const badCode = codeProblem(sensor);
    if (badCode) return this.#refuse(REASONS.sensorCode(badCode));
    const time = this.#timeOf(origin.time);
    if (Number.isNaN(time)) {
      const problem = findZoneProblem(origin.time, this.options.time_zone ?? this.reader.timeZone);
      this.#refuse(REASONS.inField(sensor, problem ?? MAPPING_REASONS.badTime));
      return meant.map(({ parameter }) => parameter);
    }

    return meant.flatMap(({ field, parameter, target }) => {
      const unit = unitOf(field, target);
      const value = field.isBad
        ? MAPPING_REASONS.badQuality
        : unit === undefined && passesForVelocity(field, parameter)
          ? REASONS.acceleration
          : decodeScaled(parameter, field.raw, { ...target, unit });
      if (typeof value !== 'number') {
        this.#refuse(REASONS.inField(`${sensor}: ${field.name.slice(0, 100)}`, value));
        return parameter;
      }
      const row = this.#place(origin.gateway, { sensor, time, values: [], ...marks }, field, {
        parameter,
        value,
      });
      if (row && parameter === 'battery') {
        const isVoltage = unit !== undefined && parseUnit(unit) !== '%';
        row.battery = { unit: isVoltage ? 'V' : '%', low: this.options.battery_low ?? null };
      }
      return [];
    });
  }

  /** Null, with the reason noted, if the gateway has no usable code. */
  reportOf(gateway: unknown): Report | null {
    const code = codeIn(gateway) ?? '';
    let report = this.#reports.get(code);
    if (report) return report;
    const badCode = codeProblem(code);
    if (badCode) {
      this.#refuse(REASONS.gatewayCode(badCode));
      return null;
    }
    report = { gateway: code, status: null, rows: [], isMapped: true };
    this.#reports.set(code, report);
    this.reports.push(report);
    return report;
  }

  #meant(
    sensor: string,
    fields: Iterable<Field>,
  ): { field: Field; parameter: Parameter; target?: Target | undefined }[] {
    const { axis = 'worst' } = this.options;
    const meant = [];
    for (const field of fields) {
      if (++this.#values > MAX_VALUES) throw new TooManyValues();
      if (field.raw === undefined || (field.axis && axis !== 'worst' && field.axis !== axis)) continue;
      const target = targetNamed(this.options, field.name) ?? field.means;
      const name = String(target?.data_index ?? field.name);
      const parameter =
        findParameter(this.reader, sensor, name) ??
        (target ? toParameter(name) : USUAL_NAMES.get(name.toLowerCase()));
      if (parameter !== undefined) meant.push({ field, parameter, target });
      else if (this.unread.size < LISTED_UNREAD && typeof decodeNumber(field.raw) === 'number')
        this.unread.add(field.name);
    }
    return meant;
  }

  #timeOf(raw: unknown = null): number | null {
    if (raw !== this.#lastTime.raw) {
      const { time_zone: timeZone = this.reader.timeZone, date_order: dateOrder } = this.options;
      this.#lastTime = {
        raw,
        time: raw === null ? null : decodeTime(raw, { timeZone, dateOrder }, this.arrival),
      };
    }
    return this.#lastTime.time;
  }

  /** Different fields for one parameter are axes, of which the worst counts. The same field again is a new reading. */
  #place(gateway: unknown, empty: Row, { name }: Field, reading: Row['values'][number]): Row | null {
    const report = this.reportOf(gateway);
    if (!report) return null;
    const key = `${report.gateway}/${empty.sensor}/${empty.time ?? ''}/${empty.isHistorical ? 'past' : ''}`;
    let open = this.#open.get(key);
    if (!open || open.givenBy.get(reading.parameter)?.names.has(name)) {
      if (++this.#rows > MAX_BATCH_ROWS) throw new TooManyValues();
      this.#open.set(key, (open = { row: empty, givenBy: new Map() }));
      report.rows.push(empty);
    }
    const isNamed = targetNamed(this.options, name) !== undefined;
    const given = open.givenBy.get(reading.parameter);
    const held = open.row.values.find(({ parameter }) => parameter === reading.parameter);
    if (!given || !held) {
      open.givenBy.set(reading.parameter, { names: new Set([name]), isNamed });
      open.row.values.push(reading);
      return open.row;
    }
    if (isNamed === given.isNamed) held.value = Math.max(held.value, reading.value);
    else if (isNamed) [held.value, given.isNamed] = [reading.value, true];
    given.names.add(name);
    return open.row;
  }

  #refuse(problem: Translatable): never[] {
    this.problems.push(problem);
    return [];
  }
}
