// A bucket's raw readings are packed without loss. The first byte is the number of decimals that holds every value
// exactly. Failing that, it is 254 if all values are exact as single floats, and otherwise 255. Each reading follows as
// the change in the gap between times, and then either the change in the scaled value (both are zigzag varints) or the
// value itself as a little-endian float.
import type { Reading } from '@thrum/domain';

const SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const AS_FLOATS = 254;
const AS_DOUBLES = 255;
const MAX_SCALED = 2 ** 50;
const MAX_READING_BYTES = 16;

function fitsScale(value: number, scale: number): boolean {
  const scaled = Math.round(value * scale);
  return Math.abs(scaled) < MAX_SCALED && scaled / scale === value;
}

/** The readings must be in time order, from `start` on. */
export function packSamples(readings: readonly Reading[], start: number): Uint8Array {
  const decimals = SCALES.findIndex((scale) => readings.every(({ value }) => fitsScale(value, scale)));
  const scale = SCALES[decimals];
  const bytes = Buffer.allocUnsafe(1 + readings.length * MAX_READING_BYTES);
  const format = scale
    ? decimals
    : readings.every(({ value }) => Math.fround(value) === value)
      ? AS_FLOATS
      : AS_DOUBLES;
  let at = bytes.writeUInt8(format);

  // This uses arithmetic, because bit operations stop at 32 bits.
  const writeSigned = (number: number): void => {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes[at++] = 128 + (rest % 128);
    bytes[at++] = rest;
  };

  let [lastTime, lastGap, lastScaled] = [start, 0, 0];
  for (const { time, value } of readings) {
    writeSigned(time - lastTime - lastGap);
    lastGap = time - lastTime;
    lastTime = time;
    if (scale) {
      const scaled = Math.round(value * scale);
      writeSigned(scaled - lastScaled);
      lastScaled = scaled;
    } else {
      at = format === AS_FLOATS ? bytes.writeFloatLE(value, at) : bytes.writeDoubleLE(value, at);
    }
  }
  return new Uint8Array(bytes.subarray(0, at));
}

export function unpackSamples(bytes: Uint8Array, start: number): Reading[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = view.getUint8(0);
  const scale = SCALES[format];
  if (!scale && format < AS_FLOATS) throw new Error(`Unknown sample format ${format}`);
  let at = 1;

  const readSigned = (): number => {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = view.getUint8(at++);
      number += (byte % 128) * weight;
      if (byte < 128) return number % 2 === 0 ? number / 2 : -(number + 1) / 2;
    }
  };

  const readings: Reading[] = [];
  let [time, gap, scaled] = [start, 0, 0];
  while (at < bytes.length) {
    gap += readSigned();
    time += gap;
    if (scale) {
      scaled += readSigned();
      readings.push({ time, value: scaled / scale });
    } else if (format === AS_FLOATS) {
      readings.push({ time, value: view.getFloat32(at, true) });
      at += 4;
    } else {
      readings.push({ time, value: view.getFloat64(at, true) });
      at += 8;
    }
  }
  return readings;
}
