import { type DataIndex, toParameter } from '@thrum/domain';
import type { Target } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { type Measure, MEASURES, type Role } from './field-names.ts';

export function measureOf(index: DataIndex): Measure | undefined {
  return MEASURES.find((measure) => toParameter(measure) === toParameter(index));
}

export function useMeaningName(): (meaning: Role | Pick<Target, 'data_index'>) => string {
  const { t } = useTranslation(['connect', 'status']);
  return (meaning) => {
    if (typeof meaning === 'string') return t(`editor.role.${meaning}`);
    const measure = measureOf(meaning.data_index);
    return measure ? t(`status:metricName.${measure}`) : String(meaning.data_index);
  };
}
