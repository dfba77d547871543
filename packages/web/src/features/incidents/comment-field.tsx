import type { ReactElement } from 'react';
import { Field } from '../../ui/form.tsx';
import { useHandlingTexts } from './handling-texts.ts';

export function CommentField({ required = false }: { required?: boolean }): ReactElement {
  const text = useHandlingTexts();
  return (
    <Field
      name="comment"
      label={text(required ? 'comment' : 'optionalComment')}
      required={required}
      maxLength={1000}
    />
  );
}
