import type { ThresholdLevel } from '@thrum/domain';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlant } from '../../lib/plant-context.ts';
import { ModalButton } from '../../ui/modal-button.tsx';
import { scopeOf } from './threshold-scope.ts';
import { ThresholdsModal } from './thresholds-modal.tsx';

export function ThresholdsButton({
  level,
  uuid,
}: {
  level: ThresholdLevel;
  uuid?: string;
}): ReactElement | null {
  const { t } = useTranslation('thresholds');
  const plant = usePlant();
  const scope = useMemo(() => scopeOf(plant, level, uuid), [plant, level, uuid]);
  return (
    scope && (
      <ModalButton key={scope.endpoint} icon={SlidersHorizontal} label={t('title')}>
        {(close) => <ThresholdsModal scope={scope} onClose={close} />}
      </ModalButton>
    )
  );
}
