import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sensor } from '../../state/plant.ts';
import { SensorCards } from './sensor-card.tsx';

/** Few cards are shown, so that hundreds of newly imported sensors do not push the live ones out of sight. */
const CARDS_PER_STEP = 8;

export function UnheardSection({ sensors }: { sensors: Sensor[] }): ReactElement {
  const { t } = useTranslation('home');
  return (
    <section className="gateway" data-unheard>
      <header>
        <h2>{t('awaitingReading')}</h2>
        <p>{t('awaitingReadingLead')}</p>
      </header>
      <SensorCards sensors={sensors} step={CARDS_PER_STEP} />
    </section>
  );
}
