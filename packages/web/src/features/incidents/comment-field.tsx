import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form.tsx';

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
