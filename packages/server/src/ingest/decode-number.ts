import { METRIC_PARAMETERS, type Parameter, type Words } from '@thrum/domain';
import { REASONS } from './reasons.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** No instrument reads this much, and sums of such values could overflow. */
const MAX_MAGNITUDE = 1e15;
const ABSOLUTE_ZERO_C = -273.15;
const UNPLUGGED_PROBE_C = -127;

/** NaN unless the text is plainly one number. `Number` alone would take '' for 0 and '0x10' for 16. */
export function numberInText(text: string): number {
  return DECIMAL.test(text) ? Number(text) : NaN;
}

function isImpossible(parameter: Parameter, value: number): boolean {
  if (Math.abs(value) > MAX_MAGNITUDE) return true;
  if (parameter === METRIC_PARAMETERS.temperature)
    return value < ABSOLUTE_ZERO_C || value === UNPLUGGED_PROBE_C;
  return value < 0 && (parameter === METRIC_PARAMETERS.rms || parameter === METRIC_PARAMETERS.peak);
}

/** The value, or what is wrong with it. Nothing is guessed: what is no number is never zero. */
export function decodeValue(parameter: Parameter, raw: unknown): number | Words {
  let value = typeof raw === 'number' ? raw : NaN;
  if (typeof raw === 'string') {
    const text = raw.trim();
    if (MAYBE_THOUSANDS.test(text)) return REASONS.maybeThousands;
    value = numberInText(DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text);
  }
  if (!Number.isFinite(value)) return REASONS.notANumber;
  // Adding zero turns -0 into 0.
  return isImpossible(parameter, value) ? REASONS.impossible(value) : value + 0;
}
