import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { formatExact } from '../lib/format-value.ts';
import type { Gauge } from '../live/gauges.ts';

/** A declared parameter keeps the name that its user gave it, in every language. */
export function useGaugeName(): (gauge: Gauge) => string {
  const { t } = useTranslation('status');
  return ({ metric, name }) => {
    if (name === 'battery' || name === 'signal') return t(`metricName.${name}`);
    return metric ? t(`metricName.${metric}`) : name;
  };
}

export function withUnit(value: number | string, { unit }: Gauge): string {
  return `${typeof value === 'number' ? formatExact(value, i18next.language) : value} ${unit}`.trim();
}
