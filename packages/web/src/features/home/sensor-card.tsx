import { sensorTopic } from '@thrum/protocol';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { Sensor } from '../../lib/plant.ts';
import { useSensor } from '../../live/live-store.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { LastUpdate } from '../../ui/last-update.tsx';
import { MetricValues } from '../../ui/metric-values.tsx';
import { Picture } from '../../ui/picture.tsx';
import { SensorReason } from '../../ui/sensor-reason.tsx';
import { sensorAttributes, SensorStatus } from '../../ui/sensor-status.tsx';
import { ServiceFlag } from '../../ui/service-flag.tsx';

const SensorCard = memo(function SensorCard({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation('home');
  const plant = usePlant();
  const Name = sensor.gateway ? 'h4' : 'h3';
  const state = useSensor(sensor.code);
  return (
    <article className="sensor-card panel graded" {...sensorAttributes(sensor.code, state)}>
      <header>
        <Name>
          {sensor.record.logo && <Picture path={sensor.record.logo} />}
          {sensor.name}
        </Name>
        <SensorStatus state={state} />
        {sensor.name !== sensor.code && <p>{sensor.code}</p>}
      </header>
      <MetricValues state={state} />
      <p className="sensor-card-reason">
        <ServiceFlag sensor={sensor} />
        <SensorReason state={state} />
        {!sensor.gateway && (
          <code className="sensor-card-topic">{sensorTopic(plant.code, '{gateway}', sensor.code)}</code>
        )}
      </p>
      <footer>
        <LastUpdate time={state.updated} />
        <Link
          className="button quiet"
          to={paths.sensor(sensor)}
          aria-label={t('detailOf', { name: sensor.name })}
        >
          {t('detail')}
          <ChevronRight />
        </Link>
      </footer>
    </article>
  );
});

export function SensorCards({ sensors, step }: { sensors: Sensor[]; step: number }): ReactElement {
  return (
    <Bounded items={sensors} step={step}>
      {(shown) => (
        <div className="sensor-cards">
          {shown.map((sensor) => (
            <SensorCard key={sensor.code} sensor={sensor} />
          ))}
        </div>
      )}
    </Bounded>
  );
}
