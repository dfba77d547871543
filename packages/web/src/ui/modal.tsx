import { type LucideIcon, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

export interface ModalProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children?: ReactNode;
}

/** A modal is open for as long as it is rendered. A click outside does not close it, so nothing typed is lost that way. */
export function Modal({ title, wide = false, onClose, children }: ModalProps): ReactElement {
  const { t } = useTranslation('common');
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay modal-overlay">
          <Dialog.Content
            className="modal popover"
            data-wide={wide}
            aria-describedby={undefined}
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          >
            <Dialog.Title>{title}</Dialog.Title>
            {children}
            <Dialog.Close className="icon-button modal-close" aria-label={t('close')}>
              <X />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export interface DialogButtonProps {
  icon: LucideIcon;
  label: string;
  /** With the name of a row's record, the button shows only its icon, and screen readers can tell the rows apart. */
  iconFor?: string | undefined;
  primary?: boolean;
  children: (close: () => void) => ReactNode;
}

/** Use this button for a dialog that is rendered elsewhere. */
export function DialogTrigger({
  icon: Icon,
  label,
  iconFor,
  primary,
  onClick,
}: Omit<DialogButtonProps, 'children'> & { onClick: () => void }): ReactElement {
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

export function DialogButton({ children, ...button }: DialogButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <DialogTrigger {...button} onClick={() => setOpen(true)} />
      {open && children(() => setOpen(false))}
    </>
  );
}
