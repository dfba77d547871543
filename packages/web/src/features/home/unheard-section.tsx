import type { ReactElement } from 'react';
import type { Sensor } from '../../lib/plant.ts';
import { SensorCards } from './sensor-card.tsx';
import { useHomeTexts } from './texts.ts';

/** Few, so that a register of hundreds just imported does not push the live sensors out of sight. */
const CARDS_PER_STEP = 8;

export function UnheardSection({ sensors }: { sensors: Sensor[] }): ReactElement {
  const text = useHomeTexts();
  return (
    <section className="gateway" data-unheard>
      <header>
        <h2>{text('unheard')}</h2>
        <p>{text('unheardLead')}</p>
      </header>
      <SensorCards sensors={sensors} step={CARDS_PER_STEP} />
    </section>
  );
}
