// Frames are written as text. As objects they cost several times as much: Socket.IO searches each for binary
// data, and keys such as "100" make slow objects.
import type { Frame } from '@thrum/protocol';
import { Encoder, type Packet } from 'socket.io-parser';
import { shiftDeadline } from '../platform/clock.ts';
import type { LiveValue } from './live-store.ts';
import { TextWriter } from './text-writer.ts';

/** The values of one sensor and time. */
type Sample = [LiveValue, ...LiveValue[]];

const NEEDS_NO_ESCAPES = /^[\w -]*$/;

const writer = new TextWriter();

const escaped = (text: string): string =>
  NEEDS_NO_ESCAPES.test(text) ? text : JSON.stringify(text).slice(1, -1);

function belongsTo(sample: Sample, value: LiveValue): boolean {
  const first = sample[0];
  return first.sensorId === value.sensorId && first.time === value.time && first.renewed === value.renewed;
}

function toSamples(values: Iterable<LiveValue>): Iterable<Sample> {
  // A sensor's first sample goes by its id alone, since most have no other.
  const samples = new Map<number | string, Sample>();
  let sample: Sample | undefined;
  for (const value of values) {
    // A message's values come in a row, which saves most lookups.
    if (!sample || !belongsTo(sample, value)) {
      let key: number | string = value.sensorId;
      sample = samples.get(key);
      if (sample && !belongsTo(sample, value))
        sample = samples.get((key = `${value.sensorId} ${value.time} ${value.renewed ?? false}`));
      if (!sample) {
        samples.set(key, (sample = [value]));
        continue;
      }
    }
    let place = 0;
    while (place < sample.length && sample[place]?.parameter !== value.parameter) place++;
    sample[place] = value;
  }
  return samples.values();
}

function writeFields(name: string, sample: readonly LiveValue[], numberOf: (one: LiveValue) => number): void {
  writer.add(',"').add(name);
  let before = '":{"';
  for (const one of sample) {
    writer.add(before).add(escaped(one.parameter)).add('":');
    writer.addNumber(numberOf(one));
    before = ',"';
  }
  writer.add('}');
}

/**
 * Where its parameters stay fresh for different spans, the shortest stands for the sample, so a client that
 * looks no further never shows a stale value as live.
 */
function writeSample(sample: Sample, wallOffsetMs: number): void {
  const { code, time, renewed } = sample[0];
  let shortest = Infinity;
  let longest = 0;
  for (const { freshUntil } of sample) {
    shortest = Math.min(shortest, freshUntil);
    longest = Math.max(longest, freshUntil);
  }
  writer.add('{"sensor":"').add(escaped(code)).add('","time":').addNumber(time);
  writer.add(',"fresh_until":').addNumber(shiftDeadline(shortest, wallOffsetMs));
  writeFields('values', sample, valueOf);
  if (longest > shortest)
    writeFields('fresh_longer', fresherThan(sample, shortest), ({ freshUntil }) =>
      shiftDeadline(freshUntil, wallOffsetMs),
    );
  writeParameters('learning', sample, isLearning);
  writeParameters('replaces', sample, isReplacing);
  writer.add(renewed ? ',"renewed":true}' : '}');
}

/** Lists the parameters of which something is true, if there are any. */
function writeParameters(name: string, sample: Sample, isListed: (one: LiveValue) => boolean): void {
  if (!sample.some(isListed)) return;
  writer.add(`,"${name}":`).add(JSON.stringify(sample.filter(isListed).map(({ parameter }) => parameter)));
}

const valueOf = ({ value }: LiveValue): number => value;
const isLearning = ({ learning }: LiveValue): boolean => learning === true;
const isReplacing = ({ replaces }: LiveValue): boolean => replaces === true;

const fresherThan = (sample: Sample, time: number): LiveValue[] =>
  sample.filter(({ freshUntil }) => freshUntil > time);

/** A `Frame` as JSON, with one sample for each sensor and time. */
export class FrameText {
  readonly json: string;

  constructor(rest: Omit<Frame, 'samples'>, values: Iterable<LiveValue>, wallOffsetMs: number) {
    writer.add(JSON.stringify(rest).slice(0, -1)).add(',"samples":[');
    let before = '';
    for (const sample of toSamples(values)) {
      writer.add(before);
      writeSample(sample, wallOffsetMs);
      before = ',';
    }
    this.json = writer.add(']}').take();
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
