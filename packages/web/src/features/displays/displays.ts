import type { DisplayChange } from '@thrum/protocol';
import { formAreas } from '../../components/areas-field.tsx';
import { formText } from '../../lib/forms.ts';

export function settingsIn(form: FormData): Record<keyof DisplayChange, unknown> {
  const [name, language, theme, rotation_s] = ['name', 'language', 'theme', 'rotation_s'].map((field) =>
    formText(form, field),
  );
  return { name, language, theme, rotation_s, sound: form.has('sound'), areas: formAreas(form) };
}

export function pairingIn(form: FormData): { pairing_code?: string } {
  const code = formText(form, 'pairing_code').trim();
  return code ? { pairing_code: code } : {};
}
