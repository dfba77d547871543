import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Catalogues } from '../lib/i18n/catalogues.ts';

type Control = HTMLInputElement | HTMLSelectElement;

function faultOf({ validity, type }: Control): keyof Catalogues['common']['invalidField'] | undefined {
  if (validity.customError) return undefined;
  if (validity.badInput) return type === 'number' ? 'number' : undefined;
  if (validity.valueMissing) return 'required';
  if (validity.typeMismatch && type === 'email') return 'email';
  if (type !== 'number') return undefined;
  if (validity.rangeUnderflow) return 'min';
  return validity.rangeOverflow ? 'max' : undefined;
}

/** A browser objects to a field in its own language, which on a shared computer is often not the user's. */
export function ValidityMessages(): null {
  const { t } = useTranslation('common');
  useEffect(() => {
    const reworded = new Map<Control, string>();

    function reword({ target }: Event): void {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const fault = faultOf(target);
      if (!fault) return;
      const message = t(`invalidField.${fault}`, {
        min: target.getAttribute('min') ?? '',
        max: target.getAttribute('max') ?? '',
      });
      target.setCustomValidity(message);
      reworded.set(target, message);
    }

    /** A message keeps its field invalid. Enter clicks the submit button too, so none outlasts the next attempt. */
    function forget(): void {
      for (const [control, message] of reworded)
        if (control.validationMessage === message) control.setCustomValidity('');
      reworded.clear();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('invalid', reword, options);
    document.addEventListener('input', forget, options);
    document.addEventListener('click', forget, options);
    return () => {
      listening.abort();
      forget();
    };
  }, [t]);
  return null;
}
