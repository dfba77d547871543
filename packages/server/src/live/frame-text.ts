// Frames are written as text. As objects they cost several times as much: Socket.IO searches each for binary
// data, and keys such as "100" make slow objects.
import type { Parameter } from '@thrum/domain';
import type { Frame } from '@thrum/protocol';
import { Encoder, type Packet } from 'socket.io-parser';
import type { LiveValue } from './live-store.ts';

/** The values of one sensor and time. */
type Sample = [LiveValue, ...LiveValue[]];

/** Quotes are all that most codes and parameters need. */
const quoted = (text: string): string => (/^[\w -]*$/.test(text) ? `"${text}"` : JSON.stringify(text));

function toSamples(values: Iterable<LiveValue>): Sample[] {
  const samples: Sample[] = [];
  const byTime = new Map<number, Map<number, Sample>>();
  let sample: Sample | undefined;
  for (const value of values) {
    const { sensorId, time, renewed } = value;
    // A message's values come in a row, which saves most lookups.
    if (sample?.[0].sensorId !== sensorId || sample[0].time !== time || sample[0].renewed !== renewed) {
      let ofTime = byTime.get(time);
      if (!ofTime) byTime.set(time, (ofTime = new Map<number, Sample>()));
      const key = renewed ? -sensorId : sensorId;
      sample = ofTime.get(key);
      if (!sample) {
        ofTime.set(key, (sample = [value]));
        samples.push(sample);
        continue;
      }
    }
    const repeated = sample.findIndex(({ parameter }) => parameter === value.parameter);
    sample[repeated < 0 ? sample.length : repeated] = value;
  }
  return samples;
}

const withField = (fields: string, parameter: Parameter, number: number): string =>
  `${fields}${fields && ','}${quoted(parameter)}:${number}`;

/**
 * Where its parameters stay fresh for different spans, the shortest stands for the sample, so a client that
 * looks no further never shows a stale value as live.
 */
function sampleText(sample: Sample): string {
  const { code, time, renewed } = sample[0];
  const shortest = sample.reduce((least, { freshUntil }) => Math.min(least, freshUntil), Infinity);
  let values = '';
  let longer = '';
  for (const { parameter, value, freshUntil } of sample) {
    values = withField(values, parameter, value);
    if (freshUntil > shortest) longer = withField(longer, parameter, freshUntil);
  }
  const rarely = `${longer && `,"fresh_longer":{${longer}}`}${renewed ? ',"renewed":true' : ''}`;
  return `{"sensor":${quoted(code)},"time":${time},"fresh_until":${shortest},"values":{${values}}${rarely}}`;
}

/** A `Frame` as JSON, with one sample for each sensor and time. */
export class FrameText {
  readonly json: string;

  constructor(rest: Omit<Frame, 'samples'>, values: Iterable<LiveValue>) {
    this.json = `${JSON.stringify(rest).slice(0, -1)},"samples":[${toSamples(values).map(sampleText).join()}]}`;
  }
}

/** A server's events, with the frame as it is handed to `FrameEncoder`. */
export type WithFrameText<Events> = Omit<Events, 'frame'> & {
  frame: (frame: FrameText, acknowledge: () => void) => void;
};

/** Socket.IO's own encoder, but an event's `FrameText` goes out as it is. */
export class FrameEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const [event, frame] = Array.isArray(packet.data) ? (packet.data as unknown[]) : [];
    if (!(frame instanceof FrameText)) return super.encode(packet);
    const [heading] = super.encode({ ...packet, data: undefined }) as string[];
    return [`${heading ?? ''}[${JSON.stringify(event)},${frame.json}]`];
  }
}
