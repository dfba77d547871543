import { formText } from '../../lib/forms.ts';
import type { Values } from '../../lib/merge-edits.ts';

const FIELDS = ['name', 'url', 'username', 'ca', 'certificate'];
const SECRETS = ['password', 'key'];

/** An empty secret is left out, which keeps the stored one. */
export function brokerIn(form: FormData): Values {
  const fields = [...FIELDS, ...SECRETS.filter((secret) => formText(form, secret))];
  return Object.fromEntries(fields.map((field) => [field, formText(form, field) || null]));
}
