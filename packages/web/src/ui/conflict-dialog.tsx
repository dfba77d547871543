import './conflict-dialog.css';
import { AlertDialog } from 'radix-ui';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '../lib/merge-edits.ts';
import { type ConflictWording, useConflictWords } from './conflict-words.ts';
import { Picture } from './picture.tsx';

export interface ConflictQuestion {
  conflicts: Conflict[];
  /** The form that is being saved. */
  form: HTMLFormElement;
  wording: ConflictWording;
  /** Takes the chosen value of each conflict, or null to go back to the form. */
  answer: (chosen: unknown[] | null) => void;
}

/** Shows both values of each field that two people changed. Neither is chosen beforehand. */
export function ConflictDialog({ conflicts, form, wording, answer }: ConflictQuestion): ReactElement {
  const { t } = useTranslation('common');
  const { labelOf, textOf } = useConflictWords(form, wording);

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
      conflicts.map(({ mine, theirs }, place) => (sides.get(`side-${place}`) === 'mine' ? mine : theirs)),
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
              {conflicts.map((conflict, place) => (
                <fieldset key={place} className="field-list">
                  <legend>{labelOf(conflict.path)}</legend>
                  {(['mine', 'theirs'] as const).map((side) => (
                    <label key={side} className="checkbox conflict-side">
                      <input type="radio" name={`side-${place}`} value={side} required />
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
