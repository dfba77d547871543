import type { Values } from './merge-edits.ts';

/** A form's fields by name. `logo` is a new picture, null to remove the stored one, or left out to keep it. */
export function valuesIn(form: FormData): Values {
  const { logo, remove_logo, ...values } = Object.fromEntries(form);
  if (logo instanceof File && logo.name !== '') return { ...values, logo };
  return remove_logo ? { ...values, logo: null } : values;
}

/** The body for a call that takes a picture. A `logo` that is the path of the stored picture keeps it. */
export function multipartOf({ logo, ...values }: Values): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(values))
    if (value === null) body.set(name, '');
    else if (value !== undefined) body.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  if (logo === null) body.set('remove_logo', 'true');
  if (logo instanceof File) body.set('logo', logo);
  return body;
}
