import { useEffect } from 'react';
import { defineTexts } from '../lib/i18n/define-texts.ts';

const useTexts = defineTexts('validity', {
  en: {
    required: 'Please fill out this field.',
    email: 'Must be an e-mail address.',
    number: 'Must be a number.',
    min: 'Must be at least {{min}}.',
    max: 'Must be at most {{max}}.',
  },
  id: {
    required: 'Wajib diisi.',
    email: 'Harus berupa alamat e-mail.',
    number: 'Harus berupa angka.',
    min: 'Paling kecil {{min}}.',
    max: 'Paling besar {{max}}.',
  },
  ja: {
    required: '必須です。',
    email: 'メールアドレスを入力してください。',
    number: '数値を入力してください。',
    min: '{{min}} 以上にしてください。',
    max: '{{max}} 以下にしてください。',
  },
});

type Control = HTMLInputElement | HTMLSelectElement;

function faultOf({ validity, type }: Control): Parameters<ReturnType<typeof useTexts>>[0] | undefined {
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
  const text = useTexts();
  useEffect(() => {
    const reworded = new Map<Control, string>();

    function reword({ target }: Event): void {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      const fault = faultOf(target);
      if (!fault) return;
      const message = text(fault, {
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
  }, [text]);
  return null;
}
