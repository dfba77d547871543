import { builtInParameter, codeProblem, type Parameter, type Words } from '@thrum/domain';
import type { Topic } from '@thrum/protocol';
import { decodeValue } from './decode-number.ts';
import { decodeTime } from './decode-time.ts';
import type { Report, Row } from './message.ts';
import { isObject, parseJson, payloadText } from './payload-text.ts';
import { REASONS } from './reasons.ts';

export const MAX_PAYLOAD_BYTES = 2 * 1024 * 1024;
const MAX_BATCH_ROWS = 10_000;

/** What decoding needs to know of the company. */
export interface Reader {
  timeZone: string;
  ignored: ReadonlySet<string>;
  /** Each sensor's other parameters, by their names in lower case. */
  sensors: ReadonlyMap<string, { declared: ReadonlyMap<string, Parameter> }>;
}

export interface Decoded extends Report {
  /** What was refused and how to mend it. The rest of the message still counts. */
  problems: Words[];
  /** Fields beside good readings that name no parameter. */
  unknownFields: string[];
}

type Fields = Record<string, unknown>;

function parameterOf(reader: Reader, sensor: string, name: string): Parameter | undefined {
  return builtInParameter(name) ?? reader.sensors.get(sensor)?.declared.get(name.toLowerCase());
}

/** Adds the row if it has a reading, and gives its problems. `valueMeans` is the parameter of a field named value. */
function decodeRow(
  into: Decoded,
  reader: Reader,
  sensor: string,
  fields: Fields,
  valueMeans?: Parameter,
): Words[] {
  if (reader.ignored.has(sensor)) return [];
  const badCode = codeProblem(sensor);
  if (badCode) return [REASONS.sensorCode(badCode)];

  const row: Row = { sensor, time: null, values: [] };
  const [problems, unknown]: [Words[], string[]] = [[], []];
  for (const name in fields) {
    const raw = fields[name];
    const lowerName = name.toLowerCase();
    const parameter =
      valueMeans === undefined
        ? parameterOf(reader, sensor, name)
        : lowerName === 'value'
          ? valueMeans
          : undefined;
    if (parameter !== undefined) {
      const value = decodeValue(parameter, raw);
      if (typeof value !== 'number') problems.push(REASONS.inField(name, value));
      else if (!row.values.some((given) => given.parameter === parameter))
        row.values.push({ parameter, value });
    } else if (lowerName === 'time') {
      row.time = raw === null ? null : decodeTime(raw, reader.timeZone);
    } else if (lowerName !== 'sensor') {
      unknown.push(name);
    }
  }

  if (Number.isNaN(row.time)) return [...problems, REASONS.inField('time', REASONS.badTime)];
  if (row.values.length === 0) return problems.length > 0 ? problems : [REASONS.noReading];
  into.rows.push(row);
  for (const name of unknown) into.unknownFields.push(name);
  return problems;
}

function decodeBatchRow(into: Decoded, reader: Reader, fields: unknown): Words[] {
  if (!isObject(fields)) return [REASONS.noSensor];
  const sensor =
    fields.sensor ?? Object.entries(fields).find(([name]) => name.toLowerCase() === 'sensor')?.[1];
  if (typeof sensor !== 'string' && !Number.isSafeInteger(sensor)) return [REASONS.noSensor];
  return decodeRow(into, reader, String(sensor), fields);
}

function decodeInto(into: Decoded, reader: Reader, topic: Topic, payload: Buffer): Words[] {
  if ('sensor' in topic && reader.ignored.has(topic.sensor)) return [];
  const badGateway = codeProblem(topic.gateway);
  if (badGateway) return [REASONS.gatewayCode(badGateway)];
  if (payload.length > MAX_PAYLOAD_BYTES) return [REASONS.tooLarge];

  const text = payloadText(payload);
  const json = parseJson(text);
  switch (topic.kind) {
    case 'status': {
      const status = (typeof json === 'string' ? json : text).toLowerCase();
      if (status !== 'online' && status !== 'offline') return [REASONS.badStatus];
      into.status = status;
      return [];
    }
    case 'batch':
      if (!Array.isArray(json)) return [REASONS.notAnArray];
      if (json.length > MAX_BATCH_ROWS) return [REASONS.tooManyRows(MAX_BATCH_ROWS)];
      return json.flatMap((fields, index) =>
        decodeBatchRow(into, reader, fields).map((problem) => REASONS.inRow(index + 1, problem)),
      );
    case 'sensor':
      return isObject(json) ? decodeRow(into, reader, topic.sensor, json) : [REASONS.notAnObject];
    case 'value': {
      const parameter = parameterOf(reader, topic.sensor, topic.index);
      if (parameter === undefined) return [REASONS.badIndex];
      return decodeRow(
        into,
        reader,
        topic.sensor,
        isObject(json) ? json : { value: json ?? text },
        parameter,
      );
    }
  }
}

/** Reads a message on one of Thrum's own topics. One bad field or row spoils nothing else. */
export function decodeMessage(topic: Topic, payload: Buffer, reader: Reader): Decoded {
  const decoded: Decoded = {
    gateway: topic.gateway,
    status: null,
    rows: [],
    problems: [],
    unknownFields: [],
  };
  decoded.problems = decodeInto(decoded, reader, topic, payload);
  return decoded;
}
