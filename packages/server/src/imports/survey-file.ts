// Reads a whole file without storing any of it, to learn how it is written and what it holds.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Translatable } from '@thrum/domain';
import type { PastPreview } from '@thrum/protocol';
import { Info, type Zone } from 'luxon';
import { invalidField } from '../platform/http/api-error.ts';
import { columnLetter, tooLarge } from '../platform/spreadsheets/cells.ts';
import { openFile, type PastFile } from './open-file.ts';
import type { SeriesPlan } from './plan-series.ts';
import { CANNOT, QUESTIONS } from './reasons.ts';
import { RowReader, type PastReading, type Recipe, type Refusal } from './row-reader.ts';

export type Circumstances = Pick<Recipe, 'known' | 'settings' | 'now' | 'decodeValue'> & {
  /** How many sensors a company may have. */
  maxSensors: number;
};

interface Extent {
  count: number;
  min: number;
  max: number;
}

const MAX_REFUSALS_LISTED = 1000;
const MAX_NEW_SENSORS = 5000;

const noExtent = (): Extent => ({ count: 0, min: Infinity, max: -Infinity });

function extend(extent: Extent, number: number): Extent {
  extent.count += 1;
  extent.min = Math.min(extent.min, number);
  extent.max = Math.max(extent.max, number);
  return extent;
}

/** What one pass over the rows has found. */
export class Survey {
  readonly reader: RowReader;
  readonly times = noExtent();
  readonly values = new Map<SeriesPlan, Extent>();
  readonly sensors = new Set<string>();
  readonly newSensors: string[] = [];
  readonly refusals: Refusal[] = [];
  refusedCount = 0;

  constructor(
    readonly recipe: Recipe,
    private readonly roomForSensors: number,
  ) {
    this.reader = new RowReader(
      recipe,
      (reading) => this.#count(reading),
      (refusal) => ++this.refusedCount <= MAX_REFUSALS_LISTED && this.refusals.push(refusal),
    );
  }

  get questions(): { setting: PastPreview['questions'][number]['setting']; words: Translatable }[] {
    const { dates, numbers } = this.reader;
    const open = [
      ['date_order', this.recipe.dateOrder ? null : dates.example],
      ['decimal_mark', this.recipe.decimalMark ? null : numbers.example],
    ] as const;
    return open.flatMap(([setting, example]) =>
      example ? { setting, words: QUESTIONS[setting](example) } : [],
    );
  }

  /** The recipe with what the rows have shown, wherever the user has not chosen. */
  get shown(): Recipe {
    const { recipe, reader } = this;
    return {
      ...recipe,
      dateOrder: recipe.settings.date_order ?? reader.dates.shown,
      decimalMark: recipe.settings.decimal_mark ?? reader.numbers.shown,
    };
  }

  #count({ plan, sensor, time, value }: PastReading): void {
    extend(this.times, time);
    this.values.set(plan, extend(this.values.get(plan) ?? noExtent(), value));
    if (this.sensors.has(sensor)) return;
    this.sensors.add(sensor);
    if (!this.recipe.known.hasSensor(sensor) && this.newSensors.push(sensor) > this.roomForSensors)
      throw tooLarge(CANNOT.tooManySensors(this.roomForSensors));
  }
}

/** The user's, else the one in the time's heading, else the company's. */
function zoneOf({ columns }: PastFile, { settings, known }: Circumstances): Zone {
  const written = columns
    .filter(({ role }) => role === 'time' || role === 'time_of_day')
    .map(({ heading, unit }) => `${heading} ${unit}`)
    .join(' ');
  const headed = /(?<![a-z])(?:utc|gmt)(?: ?[+-]\d\d?(?::\d\d)?)?(?![a-z\d])|(?<=[([])[a-z]+\/[\w/+-]+/i.exec(
    written,
  )?.[0];
  const names = settings.time_zone
    ? [settings.time_zone]
    : [headed?.replace(' ', '').replace(/^gmt/i, 'UTC'), known.timeZone];
  // To Luxon, some words mean the server's own zone.
  const zone = names
    .flatMap((name) => (name && !/^(?:local|system|default)$/i.test(name) ? Info.normalizeZone(name) : []))
    .find(({ isValid }) => isValid);
  if (!zone) throw invalidField('settings.time_zone', CANNOT.zone);
  return zone;
}

/** Live readings get a turn after each piece. */
export async function surveyFile(
  bytes: Buffer,
  circumstances: Circumstances,
  signal: AbortSignal,
): Promise<Survey> {
  const { known, settings, maxSensors } = circumstances;
  const file = openFile(bytes);
  for (const column of file.columns)
    column.role = settings.columns?.[columnLetter(column.index)] ?? column.role;
  const room = Math.max(0, Math.min(MAX_NEW_SENSORS, maxSensors - known.sensors.size - known.gone.size));

  async function pass(recipe: Recipe, pieces: ReturnType<PastFile['pieces']>): Promise<Survey> {
    const survey = new Survey(recipe, room);
    for (const rows of pieces) {
      for (const row of rows) survey.reader.read(row);
      await nextTurn(undefined, { signal });
    }
    return survey;
  }

  const zone = zoneOf(file, circumstances);
  const unsure = { ...circumstances, file, zone, dateOrder: null, decimalMark: null };
  let recipe = (
    await pass(
      unsure,
      file.top.map((row) => [row]),
    )
  ).shown;
  // The top of a file nearly always shows what the rest does. If not, what it settles may bring more rows to light.
  for (let passes = 1; ; passes += 1) {
    const survey = await pass(recipe, file.pieces());
    const { shown, reader } = survey;
    const wasRight =
      (shown.dateOrder === recipe.dateOrder || !reader.dates.example) &&
      (shown.decimalMark === recipe.decimalMark || !reader.numbers.example);
    if (wasRight || passes === 3) return survey;
    recipe = shown;
  }
}
