import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Catalogues } from '../lib/i18n/catalogues.ts';

type Control = HTMLInputElement | HTMLSelectElement;

function problemOf({ validity, type }: Control): keyof Catalogues['common']['invalidField'] | undefined {
  if (validity.customError) return undefined;
  if (validity.badInput) return type === 'number' ? 'number' : undefined;
  if (validity.valueMissing) return 'required';
  if (validity.typeMismatch && type === 'email') return 'email';
  if (type !== 'number') return undefined;
  if (validity.rangeUnderflow) return 'min';
  return validity.rangeOverflow ? 'max' : undefined;
}

/** Translates the browser's validation messages, because on a shared computer its language is often not the user's. */
export function ValidityMessages(): null {
  const { t } = useTranslation('common');
  useEffect(() => {
    const translated = new Map<Control, string>();

    function translate({ target }: Event): void {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const problem = problemOf(target);
      if (!problem) return;
      const message = t(`invalidField.${problem}`, {
        min: target.getAttribute('min') ?? '',
        max: target.getAttribute('max') ?? '',
      });
      target.setCustomValidity(message);
      translated.set(target, message);
    }

    /** A custom message keeps its field invalid, so it is cleared on every input and click. Enter counts as a click. */
    function forget(): void {
      for (const [control, message] of translated)
        if (control.validationMessage === message) control.setCustomValidity('');
      translated.clear();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('invalid', translate, options);
    document.addEventListener('input', forget, options);
    document.addEventListener('click', forget, options);
    return () => {
      listening.abort();
      forget();
    };
  }, [t]);
  return null;
}
