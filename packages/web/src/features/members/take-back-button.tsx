import { type LucideIcon, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormButton } from '../../ui/form-button.tsx';
import { changeAccess } from './change-access.ts';

interface TakeBackButtonProps {
  icon?: LucideIcon;
  label: string;
  name: string;
  /** The record to delete, once the warning has been confirmed. */
  path: string;
  warning: string;
}

export function TakeBackButton({
  icon = Trash2,
  label,
  name,
  path,
  warning,
}: TakeBackButtonProps): ReactElement {
  return (
    <FormButton
      icon={icon}
      label={label}
      iconFor={name}
      action={label}
      danger
      onSubmit={() => changeAccess('DELETE', path)}
    >
      <p>{warning}</p>
    </FormButton>
  );
}
