import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ModalButton } from '../../ui/modal-button.tsx';
import { AreaModal } from './area-modal.tsx';

export function CreateAreaButton(): ReactElement {
  const { t } = useTranslation('hierarchy');
  return (
    <ModalButton icon={Plus} label={t('create.area')} primary>
      {(close) => <AreaModal onClose={close} />}
    </ModalButton>
  );
}
