import type { DisplayChange } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import type { Call } from '../../lib/http.ts';
import { queryClient } from '../../lib/query-client.ts';
import { areasIn } from '../../ui/areas-field.tsx';

export const DISPLAYS_PATH = '/api/v2/displays';
export const DISPLAYS_KEY = ['displays'];

export async function changeDisplay<Answer>(
  method: Call['method'],
  path: string,
  body?: object,
): Promise<Answer> {
  const answer = await api<Answer>(DISPLAYS_PATH + path, { method, body });
  await queryClient.invalidateQueries({ queryKey: DISPLAYS_KEY });
  return answer;
}

export function settingsIn(form: FormData): Record<keyof DisplayChange, unknown> {
  const [name, language, theme, rotation_s] = ['name', 'language', 'theme', 'rotation_s'].map((field) =>
    textIn(form, field),
  );
  return { name, language, theme, rotation_s, sound: form.has('sound'), areas: areasIn(form) };
}

export function pairingIn(form: FormData): { pairing_code?: string } {
  const code = textIn(form, 'pairing_code').trim();
  return code ? { pairing_code: code } : {};
}
