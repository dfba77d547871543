import { DAY_MS, type HealthMetric, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { type Condition, conditionAt, type Fault } from './faults.ts';
import { uniform, fork, jitter, ramp, smoothNoise } from './noise.ts';
import type { Machine, Sensor } from './plant.ts';

export type Measurement = Record<HealthMetric, number>;

/** A wireless sensor reports its battery in per cent and its signal in dBm. */
export type Radio = Record<'battery' | 'signal', number>;

/** Plant time 0 is ten in the morning. */
const MIDNIGHT_TO_START_MS = 10 * HOUR_MS;
const WEATHER_STREAM = 1;

/** The crest factor is peak over RMS. Imbalance vibrates almost as a pure sine wave. */
const SINE_CREST = Math.SQRT2;

const STREAMS = {
  demand: 1,
  day: 2,
  drift: 3,
  flutter: 4,
  rms: 5,
  peak: 6,
  draught: 7,
  temperature: 8,
  roughness: 9,
  battery: 10,
  signal: 11,
  fading: 12,
};

/** Returns 1 at `peakHour` and -1 twelve hours away. */
function daily(time: number, peakHour: number): number {
  return Math.cos((2 * Math.PI * (time + MIDNIGHT_TO_START_MS - peakHour * HOUR_MS)) / DAY_MS);
}

function ambientAt(time: number): number {
  return 23 + 2 * daily(time, 15) + 1.5 * smoothNoise(WEATHER_STREAM, time, 2 * DAY_MS);
}

/** Returns the load from -1 to 1, where 0 is ordinary. Days are busy, nights are quiet, and demand changes in steps. */
function loadAt({ stream, cycleMs }: Machine, time: number, glide: number): number {
  const shift = 2 * ramp(daily(time, 13), -0.8, 0.4) - 1;
  const busyness = 0.4 + 0.12 * smoothNoise(fork(stream, STREAMS.day), time, DAY_MS);
  return busyness * shift + 0.48 * smoothNoise(fork(stream, STREAMS.demand), time, cycleMs, glide);
}

function temperatureAt(sensor: Sensor, condition: Condition, time: number): number {
  // Metal heats slowly, so temperature follows the same load steps as vibration, but more gradually.
  const working = sensor.healthy.rise * (1 + 0.1 * loadAt(sensor.machine, time, 0.6));
  const friction = 22 * ramp(condition['bearing-wear'], 0.6, 1) + 3 * condition.imbalance;
  return (
    ambientAt(time) +
    condition.warmth * (working + friction + 58 * condition.overheating) +
    0.25 * smoothNoise(fork(sensor.stream, STREAMS.draught), time, 4 * MINUTE_MS) +
    0.1 * jitter(fork(sensor.stream, STREAMS.temperature), time)
  );
}

function rmsAt({ healthy, machine, stream }: Sensor, condition: Condition, time: number): number {
  // A spalling bearing worsens in fits: it roughens, then rolls itself a little smoother.
  const roughness = 1 + 0.12 * smoothNoise(fork(stream, STREAMS.roughness), time, 3 * HOUR_MS);
  const wear = 4.6 * roughness * ramp(condition['bearing-wear'], 0.3, 1) ** 2;
  const level = healthy.rms + wear + 10 * condition.imbalance + 0.3 * condition.overheating;
  const variation =
    0.07 * loadAt(machine, time, 0.1) +
    0.02 * smoothNoise(fork(stream, STREAMS.drift), time, 1.5 * DAY_MS) +
    0.02 * smoothNoise(fork(machine.stream, STREAMS.flutter), time, 12_000) +
    0.045 * jitter(fork(stream, STREAMS.rms), time) +
    // A cold machine vibrates more, because its grease is stiff and its clearances are tight.
    0.06 * (1 - condition.warmth);
  return level * (1 + variation) * (condition.knocked ? 1.8 : 1);
}

/** Returns the crest factor. Impacts raise it, long before they carry enough energy to move the RMS. */
function crestAt({ healthy, stream }: Sensor, condition: Condition, time: number): number {
  const impacts = ramp(condition['bearing-wear'], 0.05, 0.45);
  // The largest swing of a second is now and then much larger than usual, but never much smaller.
  const swing = ((1 + jitter(fork(stream, STREAMS.peak), time)) / 2) ** 2;
  const crest = healthy.crest + impacts + (0.35 + 1.1 * impacts) * swing;
  const masking = 0.8 * ramp(condition.imbalance, 0.1, 0.5);
  return crest + (SINE_CREST - crest) * masking + (condition.knocked ? 1.6 : 0);
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Returns what a sensor reads at a plant time, or null while it is dead. */
export function measure(sensor: Sensor, faults: readonly Fault[], time: number): Measurement | null {
  const condition = conditionAt(faults, time);
  if (condition.dead) return null;
  const rms = condition.running ? rmsAt(sensor, condition, time) : 0;
  return {
    temperature: rounded(temperatureAt(sensor, condition, time)),
    rms: rounded(rms),
    peak: rounded(rms * crestAt(sensor, condition, time)),
  };
}

export function measureRadio({ stream }: Sensor, time: number): Radio {
  const charge = 100 - 35 * uniform(stream, STREAMS.battery) - time / (15 * DAY_MS);
  const signal = -58 - 30 * uniform(stream, STREAMS.signal) + 6 * jitter(fork(stream, STREAMS.fading), time);
  return { battery: Math.max(1, Math.round(charge)), signal: Math.round(signal) };
}
