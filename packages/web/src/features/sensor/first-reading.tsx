import type { Gauge } from '@thrum/domain';
import { sensorTopic } from '@thrum/protocol';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { EXAMPLE_PAYLOAD } from '../../components/publish-example.ts';
import { usePlant } from '../../state/plant.ts';
import { CopyField } from '../../ui/copy-field.tsx';

function examplePayload(gauges: Gauge[]): string {
  const middles = gauges.flatMap(({ name, range }) =>
    range ? [[name, (range.min + range.max) / 2] as const] : [],
  );
  return middles.length > 0 ? JSON.stringify(Object.fromEntries(middles)) : EXAMPLE_PAYLOAD;
}

/** This panel shows what to publish for a sensor that has sent nothing yet. */
export function FirstReading({ sensor, gauges }: { sensor: string; gauges: Gauge[] }): ReactElement {
  const { t } = useTranslation('sensor');
  const plant = usePlant();
  return (
    <section className="panel sensor-section first-reading">
      <header>
        <div>
          <h2>{t('awaitingReading')}</h2>
          <p>{t('awaitingReadingLead')}</p>
        </div>
      </header>
      <div className="field-pair">
        <CopyField label={t('topic')} text={sensorTopic(plant.code, '{gateway}', sensor)} />
        <CopyField label={t('examplePayload')} text={examplePayload(gauges)} />
      </div>
    </section>
  );
}
