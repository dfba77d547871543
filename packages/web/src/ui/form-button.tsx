import type { ComponentProps, ReactElement } from 'react';
import type { EditFormProps } from './edit-form.tsx';
import { DialogButton } from './modal-button.tsx';
import { FormModal } from './modal.tsx';

type FormButtonProps = Omit<ComponentProps<typeof DialogButton>, 'children'> &
  Omit<EditFormProps, 'onCancel'>;

/** A button that opens a form of the same name. */
export function FormButton({ icon, label, iconFor, primary, ...form }: FormButtonProps): ReactElement {
  return (
    <DialogButton icon={icon} label={label} iconFor={iconFor} primary={primary}>
      {(close) => <FormModal title={iconFor ? `${label}: ${iconFor}` : label} onClose={close} {...form} />}
    </DialogButton>
  );
}
