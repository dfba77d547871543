import type { ThresholdLevel } from '@thrum/domain';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfigureButton } from '../../components/form-modal.tsx';
import { usePlant } from '../../state/plant.ts';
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
      <ConfigureButton key={`${level} ${scope.uuid}`} icon={SlidersHorizontal} label={t('title')}>
        {(close) => <ThresholdsModal scope={scope} onClose={close} />}
      </ConfigureButton>
    )
  );
}
