import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form.tsx';

export function CurrentPasswordField({ hint }: { hint?: string }): ReactElement {
  const { t } = useTranslation('account');
  return (
    <Field
      name="current_password"
      type="password"
      label={t('password.current')}
      hint={hint}
      autoComplete="current-password"
      required
    />
  );
}
