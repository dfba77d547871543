import i18next, { type TFunction } from 'i18next';
import { formatExact } from '../lib/format-value.ts';
import type { Gauge } from '../live/gauges.ts';

/** A declared parameter keeps the name that its user gave it, in every language. */
export function gaugeName({ metric, name }: Gauge, t: TFunction): string {
  if (name === 'battery' || name === 'signal') return t(`metricName.${name}`);
  return metric ? t(`metricName.${metric}`) : name;
}

export function withUnit(value: number | string, { unit }: Gauge): string {
  return `${typeof value === 'number' ? formatExact(value, i18next.language) : value} ${unit}`.trim();
}
