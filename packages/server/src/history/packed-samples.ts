// A bucket's raw readings are packed without loss. The first byte is the number of decimals that holds every value
// exactly. Failing that, it is 254 if all values are exact as single floats, and otherwise 255. Each reading follows as
// the change in the gap between times, and then either the change in the scaled value (both are zigzag varints) or the
// value itself as a little-endian float.
import type { Reading } from '@thrum/domain';
import { ByteReader, ByteWriter, MAX_VARINT_BYTES } from './varints.ts';

const SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const AS_FLOATS = 254;
const AS_DOUBLES = 255;
const MAX_SCALED = 2 ** 50;

function fitsScale(value: number, scale: number): boolean {
  const scaled = Math.round(value * scale);
  return Math.abs(scaled) < MAX_SCALED && scaled / scale === value;
}

/** The readings keep their order. They take least room in time order, from `start` on. */
export function packSamples(readings: readonly Reading[], start: number): Uint8Array {
  const decimals = SCALES.findIndex((scale) => readings.every(({ value }) => fitsScale(value, scale)));
  const scale = SCALES[decimals];
  const format = scale
    ? decimals
    : readings.every(({ value }) => Math.fround(value) === value)
      ? AS_FLOATS
      : AS_DOUBLES;
  const writer = new ByteWriter(1 + readings.length * 2 * MAX_VARINT_BYTES);
  writer.byte(format);

  let lastTime = start;
  let lastGap = 0;
  let lastScaled = 0;
  for (const { time, value } of readings) {
    writer.varint(time - lastTime - lastGap);
    lastGap = time - lastTime;
    lastTime = time;
    if (scale) {
      const scaled = Math.round(value * scale);
      writer.varint(scaled - lastScaled);
      lastScaled = scaled;
    } else if (format === AS_FLOATS) writer.float(value);
    else writer.double(value);
  }
  return writer.finish();
}

export function unpackSamples(bytes: Uint8Array, start: number): Reading[] {
  const reader = new ByteReader(bytes);
  const format = reader.byte();
  const scale = SCALES[format];
  if (!scale && format < AS_FLOATS) throw new Error(`Unknown sample format ${format}`);

  const readings: Reading[] = [];
  let [time, gap, scaled] = [start, 0, 0];
  while (reader.hasMore) {
    gap += reader.varint();
    time += gap;
    if (scale) {
      scaled += reader.varint();
      readings.push({ time, value: scaled / scale });
    } else readings.push({ time, value: format === AS_FLOATS ? reader.float() : reader.double() });
  }
  return readings;
}
