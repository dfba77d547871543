import './form.css';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EditForm, type EditFormProps } from './edit-form.tsx';

interface ModalProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is rendered. A click beside it does not close it, so nothing typed is lost that way. */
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

/** A form, or with `danger` a confirmation, that closes once it has been submitted successfully. */
export function FormModal({
  title,
  wide,
  onClose,
  onSubmit,
  ...form
}: ModalProps & Omit<EditFormProps, 'onCancel'>): ReactElement {
  return (
    <Modal title={title} wide={wide} onClose={onClose}>
      <EditForm
        {...form}
        onCancel={onClose}
        onSubmit={(...submitted) => onSubmit(...submitted).then(onClose)}
      />
    </Modal>
  );
}
