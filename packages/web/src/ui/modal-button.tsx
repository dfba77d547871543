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

/** The button alone, for a dialog that is drawn elsewhere. */
export function OpenerButton({
  icon: Icon,
  label,
  iconFor,
  primary,
  onClick,
}: Omit<ModalButtonProps, 'children'> & { onClick: () => void }): ReactElement {
  const look =
    iconFor === undefined
      ? { className: primary ? 'button primary' : 'button' }
      : { className: 'icon-button', title: label, 'aria-label': `${label}: ${iconFor}` };
  return (
    <button type="button" aria-haspopup="dialog" onClick={onClick} {...look}>
      <Icon />
      {iconFor === undefined && label}
    </button>
  );
}

export function DialogButton({ children, ...button }: ModalButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <OpenerButton {...button} onClick={() => setOpen(true)} />
      {open && children(() => setOpen(false))}
    </>
  );
}

/** Opens a dialog that changes the plant, so only those who may do that are offered it. */
export function ModalButton(props: ModalButtonProps): ReactElement | null {
  return useMayConfigure() ? <DialogButton {...props} /> : null;
}
