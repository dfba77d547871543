import {
  METRIC_PARAMETERS,
  trimFloatError,
  toThrumUnit,
  unitsFor,
  type Parameter,
  type Translatable,
} from '@thrum/domain';
import { REASONS } from './reasons.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
export const MAX_TEXT_LENGTH = 400;

/** No instrument reads this much, and sums of such values could overflow. */
const MAX_MAGNITUDE = 1e15;
const ABSOLUTE_ZERO_C = -273.15;
/** Beyond any thermocouple, and beyond any machine that is still bolted down. */
const [MAX_TEMPERATURE_C, MAX_VELOCITY_MM_S] = [3000, 10_000];
/** With no probe: a DS18B20's driver in °C and in °F, then the MAX6675 and MAX31855 thermocouple chips. */
const UNPLUGGED_PROBE = [-127, -196.6, 1023.75, 2047.75];

/** A register of 16 or 32 bits with every bit set, or at the end of its signed range. */
const FAILED_REGISTERS = new Set([0xffff, 0x7fff, -0x8000, 0xffffffff, 0x7fffffff, -0x80000000, 2 ** 32]);
/** The 16-bit ones again, from a gateway that has scaled them to tenths or hundredths, and a display's all-nines. */
const SCALED_REGISTERS = new Set([6553.5, 655.35, 3276.7, 327.67, 9999]);

export interface Scaling {
  scale?: number | undefined;
  offset?: number | undefined;
  /** Of the scaled value. */
  unit?: string | undefined;
}

/** NaN unless the text is plainly one number. `Number` alone would take '' for 0 and '0x10' for 16. */
export function numberInText(text: string): number {
  return text.length <= MAX_TEXT_LENGTH && DECIMAL.test(text) ? Number(text) : NaN;
}

/** The number that was sent, or what is wrong with it. What is no number is never zero. */
export function decodeNumber(raw: unknown): number | Translatable {
  let value = typeof raw === 'number' ? raw : NaN;
  if (typeof raw === 'string') {
    const text = raw.trim().replace('\u2212', '-');
    if (MAYBE_THOUSANDS.test(text)) return REASONS.maybeThousands;
    value = numberInText(DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text);
  }
  return Number.isFinite(value) ? value : REASONS.notANumber;
}

function isImpossible(parameter: Parameter, value: number): boolean {
  switch (parameter) {
    case METRIC_PARAMETERS.temperature:
      if (value >= 0 && value < 300) return false;
      return (
        value <= ABSOLUTE_ZERO_C ||
        value > MAX_TEMPERATURE_C ||
        UNPLUGGED_PROBE.includes(value) ||
        SCALED_REGISTERS.has(value)
      );
    case METRIC_PARAMETERS.rms:
    case METRIC_PARAMETERS.peak:
      return value < 0 || value > MAX_VELOCITY_MM_S || (value > 300 && SCALED_REGISTERS.has(value));
    default:
      return !(Math.abs(value) <= MAX_MAGNITUDE);
  }
}

const isFailedRegister = (sent: number): boolean => Math.abs(sent) >= 0x7fff && FAILED_REGISTERS.has(sent);

/** The value, or what is wrong with it. Nothing is guessed. */
export function decodeValue(parameter: Parameter, raw: unknown): number | Translatable {
  const sent = decodeNumber(raw);
  if (typeof sent !== 'number') return sent;
  // Adding zero turns -0 into 0.
  return isFailedRegister(sent) || isImpossible(parameter, sent) ? REASONS.impossible(sent) : sent + 0;
}

/** The same in Thrum's unit. A failure shows in the number as it was sent, so that is judged too. */
export function decodeScaled(
  parameter: Parameter,
  raw: unknown,
  { scale, offset, unit }: Scaling,
): number | Translatable {
  const sent = decodeNumber(raw);
  if (typeof sent !== 'number') return sent;
  const scaled =
    scale === undefined && offset === undefined ? sent : trimFloatError(sent * (scale ?? 1) + (offset ?? 0));
  const units = unitsFor(parameter);
  const value = unit === undefined || units.length === 0 ? scaled : toThrumUnit(parameter, scaled, unit);
  if (value === undefined) return REASONS.wrongUnit(unit ?? '', units);

  // A calibration's offset must not hide a failure.
  const uncorrected = offset === undefined ? scaled : trimFloatError(sent * (scale ?? 1));
  const hasFailed =
    isFailedRegister(sent) ||
    (units.length > 0 && (SCALED_REGISTERS.has(scaled) || SCALED_REGISTERS.has(uncorrected))) ||
    (parameter === METRIC_PARAMETERS.temperature &&
      (UNPLUGGED_PROBE.includes(scaled) || UNPLUGGED_PROBE.includes(uncorrected)));
  return hasFailed || !Number.isFinite(value) || isImpossible(parameter, value)
    ? REASONS.impossible(sent)
    : value + 0;
}
