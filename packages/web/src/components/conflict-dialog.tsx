import './conflict-dialog.css';
import { AlertDialog } from 'radix-ui';
import { type ReactElement, type ReactNode, type SubmitEvent, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '../lib/merge-edits.ts';
import { PlantContext } from '../state/plant.ts';
import { useFieldName, useFieldValue } from './field-texts.ts';
import { Picture } from './picture.tsx';

export interface ConflictQuestion {
  conflicts: Conflict[];
  form: HTMLFormElement;
  wording: ConflictWording;
  /** Receives the chosen value of each conflict, or null if the user goes back to the form. */
  answer: (chosen: unknown[] | null) => void;
}

/** Shows both values of each field that two people changed. Neither value is preselected. */
export function ConflictDialog({ conflicts, form, wording, answer }: ConflictQuestion): ReactElement {
  const { t } = useTranslation('common');
  const { labelOf, textOf } = useConflictTexts(form, wording);

  function shown(path: string[], value: unknown): ReactNode {
    if (value instanceof File) return <Picture path={null} file={value} />;
    return path.join() === 'logo' && typeof value === 'string' ? (
      <Picture path={value} />
    ) : (
      textOf(path, value)
    );
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    event.stopPropagation();
    const sides = new FormData(event.currentTarget);
    answer(
      conflicts.map(({ mine, theirs }, index) => (sides.get(`side-${index}`) === 'mine' ? mine : theirs)),
    );
  }

  return (
    <AlertDialog.Root open onOpenChange={() => answer(null)}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="overlay modal-overlay">
          <AlertDialog.Content className="modal popover">
            <AlertDialog.Title>{t('conflict.title')}</AlertDialog.Title>
            <form className="form" onSubmit={submit}>
              <AlertDialog.Description>{t('conflict.lead')}</AlertDialog.Description>
              {conflicts.map((conflict, index) => (
                <fieldset key={index} className="field-list">
                  <legend>{labelOf(conflict.path)}</legend>
                  {(['mine', 'theirs'] as const).map((side) => (
                    <label key={side} className="checkbox conflict-side">
                      <input type="radio" name={`side-${index}`} value={side} required />
                      <span>
                        <small>{t(`conflict.${side}`)}</small>{' '}
                        <span>{shown(conflict.path, conflict[side])}</span>
                      </span>
                    </label>
                  ))}
                </fieldset>
              ))}
              <footer>
                <AlertDialog.Cancel className="button">{t('conflict.back')}</AlertDialog.Cancel>
                <button type="submit" className="button primary">
                  {t('save')}
                </button>
              </footer>
            </form>
          </AlertDialog.Content>
        </AlertDialog.Overlay>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

/** A form supplies this wording for the fields that have no single labelled control. */
export interface ConflictWording {
  /** An empty label leaves its key out of the field's name. */
  labels?: Record<string, string>;
  /** Returns undefined to use the default text for a value. */
  describe?: (path: string[], value: unknown) => string | undefined;
}

interface ConflictTexts {
  labelOf: (path: string[]) => string;
  textOf: (path: string[], value: unknown) => string;
}

/** Describes a conflict with the form's own labels and option texts. */
function useConflictTexts(form: HTMLFormElement, { labels = {}, describe }: ConflictWording): ConflictTexts {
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
