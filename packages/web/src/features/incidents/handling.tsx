import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { hasRole, useMembership } from '../../state/session.ts';
import { Field } from '../../ui/form.tsx';

export const useMayHandle = (): boolean => hasRole(useMembership()?.role, 'operator');

export function CommentField({ required = false }: { required?: boolean }): ReactElement {
  const { t } = useTranslation('incidents');
  return (
    <Field
      name="comment"
      label={t(required ? 'action.comment' : 'action.optionalComment')}
      required={required}
      maxLength={1000}
    />
  );
}
