import { use } from 'react';
import { useTranslation } from 'react-i18next';
import { PlantContext } from '../lib/plant-context.ts';
import { useFieldValue } from './audit-values.ts';
import { useFieldName } from './audit-words.ts';

/** For the fields that a form has no single labelled control for. */
export interface ConflictWording {
  /** Labels by key. An empty one leaves the key out. */
  labels?: Record<string, string>;
  /** Gives undefined for a value that needs no wording of its own. */
  describe?: (path: string[], value: unknown) => string | undefined;
}

interface ConflictWords {
  labelOf: (path: string[]) => string;
  textOf: (path: string[], value: unknown) => string;
}

/** Words a conflict as its form does: with the form's labels, and with the texts of its options. */
export function useConflictWords(
  form: HTMLFormElement,
  { labels = {}, describe }: ConflictWording,
): ConflictWords {
  const { t } = useTranslation(['status', 'common']);
  const fieldName = useFieldName();
  const fieldValue = useFieldValue();
  const areas = use(PlantContext)?.records.areas ?? [];
  const controlAt = (path: string[]): HTMLInputElement | HTMLSelectElement | null =>
    form.querySelector(`[name="${CSS.escape(path.join('.'))}"]`);

  function labelAt(path: string[], key: string): string {
    if (Object.hasOwn(labels, key)) return labels[key] ?? '';
    const control = controlAt(path);
    const isOneOfSeveral = control?.type === 'hidden' || key === 'areas';
    const label = isOneOfSeveral
      ? control?.closest('fieldset')?.querySelector('legend')
      : control?.labels?.[0];
    return label?.textContent ?? fieldName(key);
  }

  const areaName = (code: unknown): string =>
    areas.find(({ uuid }) => uuid === code)?.name ?? t('kind.unassigned');

  return {
    labelOf: (path) =>
      [...new Set(path.map((key, depth) => labelAt(path.slice(0, depth + 1), key)))]
        .filter(Boolean)
        .join(' · '),
    textOf(path, value) {
      const [own, control, field = ''] = [describe?.(path, value), controlAt(path), path.at(-1)];
      if (own !== undefined) return own;
      if (field === 'areas') return Array.isArray(value) ? value.map(areaName).join(', ') : t('allAreas');
      const options = control instanceof HTMLSelectElement ? [...control.options] : [];
      const option = options.find((one) => one.value === (value ?? ''));
      return option?.text ?? ((value ?? '') === '' ? t('common:conflict.empty') : fieldValue(field, value));
    },
  };
}
