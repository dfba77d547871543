import { codeProblem, type Translatable } from '@thrum/domain';
import { namesAlong, type MappingKind, type MappingOptions, type Source } from '@thrum/protocol';
import type { DecodeSettings } from '../thrum-topics.ts';
import { MAX_BATCH_ROWS, MAX_VALUES } from '../limits.ts';
import type { Message, Release } from '../message.ts';
import { isBroken, readPayload } from '../payload-text.ts';
import { PRESET_DECODERS } from '../presets/preset-list.ts';
import { REASONS } from '../reasons.ts';
import { isWildcard, JsonFinder, pathOf, TooManyValues } from './json-finder.ts';
import type { Bindings, RowSource, PresetMessage } from './preset.ts';
import { codeIn, ReportBuilder, type Gathered } from './report-builder.ts';
import { MAPPING_REASONS } from './reasons.ts';

export interface MappingRule {
  preset: MappingKind;
  options: MappingOptions;
}

export type MappedMessage = Pick<Message, 'topic' | 'payload' | 'arrival' | 'sender'>;

export interface MappedResult extends Gathered {
  /** Set if it held nothing that the mapping is for, which may be so of many messages on a topic. */
  remark?: Translatable;
  /** Its sender's code, if that can be told even where nothing was read. */
  gateway?: string | undefined;
  releases?: Release[];
}

export const refused = (problem: Translatable): MappedResult => ({
  reports: [],
  problems: [problem],
  unread: new Set(),
});

export function usableCode(raw: unknown): string | undefined {
  const code = codeIn(raw);
  return code === null || codeProblem(code) ? undefined : code;
}

/** Finds the names and times that a mapping points at. */
export class Pointer {
  constructor(
    private readonly levels: string[],
    private readonly finder: JsonFinder,
  ) {}

  at(source: Source, bindings: Bindings = []): unknown {
    if ('text' in source) return source.text;
    if ('level' in source) return this.levels[source.level - 1];
    return this.finder.find(source.path, bindings)[0]?.raw;
  }

  /** With the mapping's own sensor and gateway in place of the format's. A limited credential decides the gateway. */
  origin({ preset, options }: MappingRule, { sender }: MappedMessage, found: RowSource): RowSource {
    const fallback = preset === 'custom' ? this.levels[0] : preset;
    const gateway = options.gateway ? this.#code(options.gateway, found.bindings) : found.gateway;
    return {
      ...found,
      sensor: options.sensor ? this.#code(options.sensor, found.bindings) : found.sensor,
      gateway: sender?.gateway ?? gateway ?? fallback,
    };
  }

  #code(sources: Source | Source[], bindings?: Bindings): string | null {
    const parts = [sources].flat().map((source) => codeIn(this.at(source, bindings)));
    return parts.includes(null) ? null : parts.join('.');
  }
}

function readCustom(message: PresetMessage, finder: JsonFinder, pointer: Pointer): void {
  const { values = [], sensor = [], gateway = [], time } = message.options;
  const wildcardsIn = (source: Source): number =>
    'path' in source ? pathOf(source.path).steps.filter(isWildcard).length : 0;
  const rowDepth = Math.max(0, ...[sensor, gateway, time ?? []].flat().map(wildcardsIn));
  let isFound = false;
  for (const { path, ...means } of values) {
    const [own = '', ...parents] = namesAlong(pathOf(path).steps);
    for (const { raw, bindings } of finder.find(path)) {
      isFound = true;
      // The wildcards that name no sensor and no time run over axes.
      const axes = bindings.slice(rowDepth);
      const [name, names] = [[path, ...axes].join(' '), [own, ...axes.map(String), ...parents]];
      message.take({ sensor: null, time: time && pointer.at(time, bindings), bindings }, [
        { name, names, raw, means },
      ]);
    }
  }
  if (!isFound)
    message.refuse(
      message.json === undefined
        ? MAPPING_REASONS.notJson
        : MAPPING_REASONS.nothingAt(values.map(({ path }) => path)),
    );
}

/** Runs a reading that may meet a limit, in which case nothing of the message counts. */
export function withinLimits<Result>(read: () => Result): Result | MappedResult {
  try {
    return read();
  } catch (error) {
    if (error instanceof TooManyValues) return refused(MAPPING_REASONS.tooMany(MAX_BATCH_ROWS, MAX_VALUES));
    throw error;
  }
}

/** Reads a message by any mapping but Sparkplug's, which has a memory. One bad field or row spoils nothing else. */
export function decodeMapped(
  recipe: MappingRule,
  received: MappedMessage,
  reader: DecodeSettings,
): MappedResult {
  const { preset, options } = recipe;
  if (preset === 'watch' || preset === 'sparkplug-b')
    return { reports: [], problems: [], unread: new Set(), remark: MAPPING_REASONS.onlyWatched };
  const payload = readPayload(received.payload);
  if ('refusal' in payload) return refused(payload.refusal);

  const levels = received.topic.split('/');
  const finder = new JsonFinder(payload.json === undefined ? payload.text : payload.json);
  const pointer = new Pointer(levels, finder);
  const gatherer = new ReportBuilder(options, reader, received.arrival);
  let gateway: unknown;
  const message: PresetMessage = {
    ...payload,
    levels,
    arrival: received.arrival,
    options,
    take(found, fields) {
      const origin = pointer.origin(recipe, received, found);
      gateway = origin.gateway;
      gatherer.take(origin, fields);
    },
    refuse: (problem) => void gatherer.problems.push(isBroken(payload) ? REASONS.brokenJson : problem),
    status(found, status) {
      const report =
        status &&
        gatherer.reportOf(pointer.origin(recipe, received, { sensor: null, gateway: found }).gateway);
      if (report) [report.status, gatherer.isFruitful] = [status, true];
    },
  };
  return withinLimits(() => {
    if (preset === 'custom') readCustom(message, finder, pointer);
    else PRESET_DECODERS[preset].read(message);
    const { reports, problems, unread, isFruitful } = gatherer;
    const isEmpty = !isFruitful && problems.length === 0;
    const code = usableCode(gateway ?? pointer.origin(recipe, received, { sensor: null }).gateway);
    return {
      reports,
      problems,
      unread,
      gateway: code,
      ...(isEmpty && { remark: MAPPING_REASONS.noReading([...unread]) }),
    };
  });
}
