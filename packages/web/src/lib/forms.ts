import type { Values } from './merge-edits.ts';
export function formText(form: FormData, name: string): string {
  const entry = form.get(name);
  return typeof entry === 'string' ? entry : '';
}

/** Reads a form's fields by name. `logo` is a new picture, null to remove the stored one, or absent to keep it. */
export function formValues(form: FormData): Values {
  const { logo, remove_logo, ...values } = Object.fromEntries(form);
  if (logo instanceof File && logo.name !== '') return { ...values, logo };
  return remove_logo ? { ...values, logo: null } : values;
}
