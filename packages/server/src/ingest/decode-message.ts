import { builtInParameter, codeProblem } from '@thrum/domain';
import type { Topic } from '@thrum/protocol';
import { decodeValue } from './decode-number.ts';
import { decodeTime } from './decode-time.ts';
import type { Report, Row } from './message.ts';
import { isObject, parseJson, payloadText } from './payload-text.ts';

const MAX_PAYLOAD_BYTES = 2 * 1024 * 1024;
const MAX_BATCH_ROWS = 10_000;
export const KNOWN_FIELDS = '100, 101, 107, temperature, rms, peak, sound, battery or signal';

export interface Decoded extends Report {
  /** What was refused and how to mend it. The rest of the message still counts. */
  problems: string[];
  /** Fields beside good readings that name no parameter. */
  unknownFields: string[];
}

function decodeRow(
  into: Decoded,
  sensor: string,
  fields: Record<string, unknown>,
  timeZone: string,
  place = '',
): void {
  const refuse = (problem: string): void => void into.problems.push(place + problem);
  const badCode = codeProblem(sensor);
  if (badCode) {
    refuse(`The sensor code ${badCode}.`);
    return;
  }

  const row: Row = { sensor, time: null, values: [] };
  const unknown: string[] = [];
  const problemsBefore = into.problems.length;
  for (const name in fields) {
    const raw = fields[name];
    const parameter = builtInParameter(name);
    if (parameter !== undefined) {
      const value = decodeValue(parameter, raw);
      if (typeof value === 'string') refuse(`"${name}" ${value}.`);
      else if (!row.values.some((given) => given.parameter === parameter))
        row.values.push({ parameter, value });
    } else if (name.toLowerCase() === 'time') {
      row.time = raw === null ? null : decodeTime(raw, timeZone);
    } else if (name !== 'sensor') {
      unknown.push(name);
    }
  }

  if (Number.isNaN(row.time)) {
    refuse('"time" cannot be read. Send Unix time or ISO 8601, or leave it out.');
    return;
  }
  if (row.values.length > 0) {
    into.rows.push(row);
    for (const name of unknown) into.unknownFields.push(name);
  } else if (into.problems.length === problemsBefore) {
    refuse(`There is no reading. Name each value ${KNOWN_FIELDS}.`);
  }
}

function decodeBatch(into: Decoded, rows: unknown[], timeZone: string): void {
  for (const [index, fields] of rows.entries()) {
    const place = `Row ${index + 1}: `;
    const sensor = isObject(fields) ? fields.sensor : undefined;
    if (isObject(fields) && (typeof sensor === 'string' || Number.isSafeInteger(sensor))) {
      decodeRow(into, String(sensor), fields, timeZone, place);
    } else {
      into.problems.push(`${place}It names no "sensor".`);
    }
  }
}

/** Gives the problem that spoils the whole message, if there is one. */
function decodeInto(into: Decoded, topic: Topic, text: string, timeZone: string): string | null {
  if (topic.kind === 'status') {
    const status = text.replace(/^"(.*)"$/, '$1').toLowerCase();
    if (status !== 'online' && status !== 'offline') return 'The status must be online or offline.';
    into.status = status;
    return null;
  }

  const json = parseJson(text);
  switch (topic.kind) {
    case 'batch':
      if (!Array.isArray(json))
        return 'The payload must be a JSON array, such as [{"sensor": "P101", "100": 54.2}].';
      if (json.length > MAX_BATCH_ROWS) return `The batch has over ${MAX_BATCH_ROWS} rows. Send it in parts.`;
      decodeBatch(into, json, timeZone);
      return null;
    case 'sensor':
      if (!isObject(json)) return 'The payload must be a JSON object, such as {"100": 54.2, "101": 2.1}.';
      decodeRow(into, topic.sensor, json, timeZone);
      return null;
    case 'value': {
      if (!builtInParameter(topic.index)) return `The topic's last level must be ${KNOWN_FIELDS}.`;
      const { value, time = null } = isObject(json) ? json : { value: json ?? text };
      decodeRow(into, topic.sensor, { [topic.index]: value, time }, timeZone);
      return null;
    }
  }
}

/** Reads a message on one of Thrum's own topics. One bad field or row spoils nothing else. */
export function decodeMessage(topic: Topic, payload: Buffer, timeZone: string): Decoded {
  const decoded: Decoded = {
    gateway: topic.gateway,
    status: null,
    rows: [],
    problems: [],
    unknownFields: [],
  };
  const badGateway = codeProblem(topic.gateway);
  const problem =
    (badGateway && `The gateway code ${badGateway}.`) ??
    (payload.length > MAX_PAYLOAD_BYTES ? 'The payload is over 2 MiB. Send it in parts.' : null) ??
    decodeInto(decoded, topic, payloadText(payload), timeZone);
  if (problem) decoded.problems.push(problem);
  return decoded;
}
