import type { ReactElement } from 'react';
import { Field } from '../../ui/form.tsx';
import { useTexts } from './texts.ts';

export function CurrentPasswordField({ hint }: { hint?: string }): ReactElement {
  const text = useTexts();
  return (
    <Field
      name="current_password"
      type="password"
      label={text('currentPassword')}
      hint={hint}
      autoComplete="current-password"
      required
    />
  );
}
