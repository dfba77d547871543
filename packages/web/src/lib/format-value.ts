import type { HealthMetric } from '@thrum/domain';

const DECIMALS: Record<HealthMetric, number> = { temperature: 1, rms: 2, peak: 2 };
const WIDEST_PLAIN = 1e4;
const formats = new Map<string, Intl.NumberFormat>();

/** Fixed decimals keep a changing number still; a faulty sensor's huge value must not burst its card. */
export function formatValue(value: number, metric: HealthMetric, language: string): string {
  if (Math.abs(value) >= WIDEST_PLAIN) return value.toExponential(1).replace('+', '');
  const key = `${language} ${metric}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language, {
      minimumFractionDigits: DECIMALS[metric],
      maximumFractionDigits: DECIMALS[metric],
      useGrouping: false,
    });
  formats.set(key, format);
  return format.format(value);
}
