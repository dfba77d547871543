import {
  builtInParameter,
  codeProblem,
  isWrongClock,
  type Parameter,
  type Translatable,
} from '@thrum/domain';
import type { Topic } from '@thrum/protocol';
import { decodeValue } from './decode-number.ts';
import { decodeTime, findZoneProblem } from './decode-time.ts';
import type { Message, Report, Row } from './message.ts';
import { MAX_BATCH_ROWS } from './limits.ts';
import { isBroken, isObject, member, readPayload, statusIn, type Fields } from './payload-text.ts';
import { REASONS } from './reasons.ts';

/** Other makers' names for the time. They may mean something else, so one that cannot be read is passed over. */
const TIME_ALIASES = new Set(['timestamp', 'ts']);

/** What decoding needs to know of the company. */
export interface DecodeSettings {
  timeZone: string;
  ignored: ReadonlySet<string>;
  /** Each sensor's other parameters, by their names in lower case. */
  sensors: ReadonlyMap<string, { declared: ReadonlyMap<string, Parameter> }>;
}

export interface Decoded extends Report {
  /** What was refused and how to mend it. The rest of the message still counts. */
  problems: Translatable[];
  /** Fields beside good readings that name no parameter. */
  unknownFields: string[];
}

interface Decoding {
  into: Decoded;
  reader: DecodeSettings;
  arrival: number;
}

export function findParameter(reader: DecodeSettings, sensor: string, name: string): Parameter | undefined {
  return builtInParameter(name) ?? reader.sensors.get(sensor)?.declared.get(name.toLowerCase());
}

/** Adds the row if it has a reading, and gives its problems. `valueMeans` is the parameter of a field named value. */
function decodeRow(
  { into, reader, arrival }: Decoding,
  sensor: string,
  fields: Fields,
  valueMeans?: Parameter,
): Translatable[] {
  if (reader.ignored.has(sensor)) return [];
  const badCode = codeProblem(sensor);
  if (badCode) return [REASONS.sensorCode(badCode)];

  const row: Row = { sensor, time: null, values: [] };
  const problems: Translatable[] = [];
  const unknown: string[] = [];
  for (const name of Object.keys(fields)) {
    const raw = fields[name];
    const lowerName = name.toLowerCase();
    const parameter =
      valueMeans === undefined
        ? findParameter(reader, sensor, name)
        : lowerName === 'value'
          ? valueMeans
          : undefined;
    if (parameter !== undefined) {
      const value = decodeValue(parameter, raw);
      if (typeof value !== 'number') problems.push(REASONS.inField(name, value));
      else if (!row.values.some((given) => given.parameter === parameter))
        row.values.push({ parameter, value });
    } else if (lowerName === 'time') {
      row.time = raw === null ? null : decodeTime(raw, reader, arrival);
    } else if (lowerName !== 'sensor') {
      const time = TIME_ALIASES.has(lowerName) ? decodeTime(raw, reader, arrival) : NaN;
      const problem =
        Number.isNaN(time) && TIME_ALIASES.has(lowerName) && findZoneProblem(raw, reader.timeZone);
      if (problem) problems.push(REASONS.inField(name, problem));
      else if (Number.isNaN(time) || isWrongClock(time, arrival)) unknown.push(name);
      else row.time ??= time;
    }
  }

  if (Number.isNaN(row.time)) {
    const problem = findZoneProblem(member(fields, 'time'), reader.timeZone) ?? REASONS.badTime;
    return [...problems, REASONS.inField('time', problem)];
  }
  if (row.values.length === 0) return problems.length > 0 ? problems : [REASONS.noReading];
  into.rows.push(row);
  for (const name of unknown) into.unknownFields.push(name);
  return problems;
}

function decodeBatchRow(decoding: Decoding, fields: unknown): Translatable[] {
  if (!isObject(fields)) return [REASONS.noSensor];
  const sensor = fields.sensor ?? member(fields, 'sensor');
  if (typeof sensor !== 'string' && !Number.isSafeInteger(sensor)) return [REASONS.noSensor];
  return decodeRow(decoding, String(sensor), fields);
}

function decodeInto(decoding: Decoding, topic: Topic, bytes: Buffer): Translatable[] {
  const { into, reader } = decoding;
  if ('sensor' in topic && reader.ignored.has(topic.sensor)) return [];
  const badGateway = codeProblem(topic.gateway);
  if (badGateway) return [REASONS.gatewayCode(badGateway)];
  const payload = readPayload(bytes);
  if ('refusal' in payload) return [payload.refusal];

  const { text, json } = payload;
  switch (topic.kind) {
    case 'status':
      into.status = statusIn(payload);
      return into.status ? [] : [REASONS.badStatus];
    case 'batch':
      if (!Array.isArray(json)) return [isBroken(payload) ? REASONS.brokenJson : REASONS.notAnArray];
      if (json.length > MAX_BATCH_ROWS) return [REASONS.tooManyRows(MAX_BATCH_ROWS)];
      return json.flatMap((fields, index) =>
        decodeBatchRow(decoding, fields).map((problem) => REASONS.inRow(index + 1, problem)),
      );
    case 'sensor':
      if (isObject(json)) return decodeRow(decoding, topic.sensor, json);
      return [isBroken(payload) ? REASONS.brokenJson : REASONS.notAnObject];
    case 'value': {
      const parameter = findParameter(reader, topic.sensor, topic.index);
      if (parameter === undefined) return [REASONS.badIndex];
      return decodeRow(decoding, topic.sensor, isObject(json) ? json : { value: json ?? text }, parameter);
    }
  }
}

/** Reads a message on one of Thrum's own topics. One bad field or row spoils nothing else. */
export function decodeThrumTopic(
  topic: Topic,
  { payload, arrival }: Pick<Message, 'payload' | 'arrival'>,
  reader: DecodeSettings,
): Decoded {
  const decoded: Decoded = {
    gateway: topic.gateway,
    status: null,
    rows: [],
    problems: [],
    unknownFields: [],
  };
  decoded.problems = decodeInto({ into: decoded, reader, arrival }, topic, payload);
  return decoded;
}
