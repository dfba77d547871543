import { METRIC_PARAMETERS } from '@thrum/domain';
import { batchTopic, sensorTopic, statusTopic } from '@thrum/protocol';
import type { Gateway } from './plant.ts';
import type { Report } from './reports.ts';

const MAX_BATCH_ROWS = 1000;

export interface Message {
  topic: string;
  payload: string;
}

/** The JSON is written as text, because an object with number keys such as "100" is slow to build and to serialise. */
function fieldsOf({ elapsed, values }: Report, start: number): string {
  const { temperature, rms, peak } = METRIC_PARAMETERS;
  const radio = 'battery' in values ? `,"battery":${values.battery},"signal":${values.signal}` : '';
  return `"time":${start + elapsed},"${temperature}":${values.temperature},"${rms}":${values.rms},"${peak}":${values.peak}${radio}`;
}

export function statusMessage(company: string, gateway: Gateway, status: 'online' | 'offline'): Message {
  return { topic: statusTopic(company, gateway.code), payload: status };
}

/** Yields a message for each report. `start` is the Unix time at which the run began. */
export function* sensorMessages(
  company: string,
  gateway: Gateway,
  start: number,
  reports: Iterable<Report>,
): Generator<Message> {
  for (const report of reports) {
    const topic = sensorTopic(company, gateway.code, report.sensor.code);
    yield { topic, payload: `{${fieldsOf(report, start)}}` };
  }
}

/** Packs the reports into as few gateway batches as Thrum admits by default. */
export function* batchMessages(
  company: string,
  gateway: Gateway,
  start: number,
  reports: Iterable<Report>,
): Generator<Message> {
  const topic = batchTopic(company, gateway.code);
  const rows: string[] = [];
  const flush = (): Message => ({ topic, payload: `[${rows.splice(0).join(',')}]` });
  for (const report of reports) {
    rows.push(`{"sensor":${JSON.stringify(report.sensor.code)},${fieldsOf(report, start)}}`);
    if (rows.length === MAX_BATCH_ROWS) yield flush();
  }
  if (rows.length > 0) yield flush();
}
