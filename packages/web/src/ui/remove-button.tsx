import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormButton } from './form-button.tsx';

interface RemoveButtonProps {
  label: string;
  /** Of the row's record. */
  name: string;
  warning: string;
  onRemove: () => Promise<unknown>;
}

/** A row's bin, which asks first. */
export function RemoveButton({ label, name, warning, onRemove }: RemoveButtonProps): ReactElement {
  return (
    <FormButton icon={Trash2} label={label} iconFor={name} action={label} danger onSubmit={onRemove}>
      <p>{warning}</p>
    </FormButton>
  );
}
