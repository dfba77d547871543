import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ModalButton } from '../../ui/modal-button.tsx';
import { AreaModal } from './area-modal.tsx';
import { useDialogTexts } from './dialog-texts.ts';

export function CreateAreaButton(): ReactElement {
  const text = useDialogTexts();
  return (
    <ModalButton icon={Plus} label={text('create-area')} primary>
      {(close) => <AreaModal onClose={close} />}
    </ModalButton>
  );
}
