import { distinctFormat, type Gauge, type Grade } from '@thrum/domain';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { formatExact, formatValue } from '../format/number.ts';

export interface Bound {
  grade: Exclude<Grade, 'Good'>;
  side: 'above' | 'below';
  value: number;
  /** This is true for a declared minimum or maximum, and false for a fault threshold. */
  declared: boolean;
}

/** Lists the bounds beyond which a reading is no longer Good, the milder grade first. */
export function boundsOf({ limits, range }: Gauge): Bound[] {
  const bounds: Bound[] = [];
  if (limits) {
    bounds.push(
      { grade: 'Satisfactory', side: 'above', value: limits.maxSat, declared: false },
      { grade: 'Unsatisfactory', side: 'above', value: limits.maxUnsat, declared: false },
    );
  }
  if (range) {
    bounds.push(
      { grade: 'Unsatisfactory', side: 'below', value: range.min, declared: true },
      { grade: 'Unsatisfactory', side: 'above', value: range.max, declared: true },
    );
  }
  return bounds;
}

export function isBeyond(value: number, bound: Bound): boolean {
  return bound.side === 'above' ? value > bound.value : value < bound.value;
}

/** A value that is just beyond a limit gets more digits, so that it does not look equal to that limit. */
export function formatReading(value: number, gauge: Gauge, language: string): string {
  const usual = (number: number): string => formatValue(number, gauge.metric, language);
  const passed = boundsOf(gauge)
    .filter((bound) => isBeyond(value, bound))
    .at(-1);
  return passed ? distinctFormat([value], passed.value, usual, language)(value) : usual(value);
}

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
