import { ChevronRight } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import type { Sensor } from '../../lib/plant.ts';
import { useSensor } from '../../live/live-store.ts';
import { LastUpdate } from '../../ui/last-update.tsx';
import { MetricValues } from '../../ui/metric-values.tsx';
import { SensorReason } from '../../ui/sensor-reason.tsx';
import { sensorAttributes, SensorStatus } from '../../ui/sensor-status.tsx';

export const SensorCard = memo(function SensorCard({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation();
  const state = useSensor(sensor.code);
  return (
    <article className="sensor-card panel graded" {...sensorAttributes(sensor.code, state)}>
      <header>
        <h4>{sensor.name}</h4>
        <SensorStatus state={state} />
        {sensor.name !== sensor.code && <p>{sensor.code}</p>}
      </header>
      <MetricValues state={state} />
      <p className="sensor-card-reason">
        <SensorReason state={state} />
      </p>
      <footer>
        <LastUpdate time={state.updated} />
        <Link
          className="button quiet"
          to={paths.sensor(sensor)}
          aria-label={t('sensor.detailOf', { name: sensor.name })}
        >
          {t('sensor.detail')}
          <ChevronRight />
        </Link>
      </footer>
    </article>
  );
});
