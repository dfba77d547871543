import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useMayConfigure } from '../lib/session.ts';

interface ModalButtonProps {
  icon: LucideIcon;
  label: string;
  /** Shows the icon alone. The name of what it acts on tells it from its like in other rows. */
  iconFor?: string | undefined;
  primary?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({
  icon: Icon,
  label,
  iconFor,
  primary,
  children,
}: ModalButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const look =
    iconFor === undefined
      ? { className: primary ? 'button primary' : 'button' }
      : { className: 'icon-button', title: label, 'aria-label': `${label}: ${iconFor}` };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} {...look}>
        <Icon />
        {iconFor === undefined && label}
      </button>
      {open && children(() => setOpen(false))}
    </>
  );
}

/** Opens a dialog that changes the plant, so only those who may do that are offered it. */
export function ModalButton(props: ModalButtonProps): ReactElement | null {
  return useMayConfigure() ? <DialogButton {...props} /> : null;
}
