import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfigureButton } from '../../components/form-modal.tsx';
import { AreaModal } from './area-modal.tsx';

export function CreateAreaButton(): ReactElement {
  const { t } = useTranslation('hierarchy');
  return (
    <ConfigureButton icon={Plus} label={t('create.area')} primary>
      {(close) => <AreaModal onClose={close} />}
    </ConfigureButton>
  );
}
