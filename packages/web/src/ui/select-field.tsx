import type { ReactElement, SelectHTMLAttributes } from 'react';
import { Field } from './form.tsx';

interface SelectFieldProps extends SelectHTMLAttributes<HTMLSelectElement> {
  name: string;
  label: string;
  hint?: string;
}

export function SelectField({ name, label, hint, ...select }: SelectFieldProps): ReactElement {
  return (
    <Field name={name} label={label} hint={hint} control={(props) => <select {...select} {...props} />} />
  );
}
