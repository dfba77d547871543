import './fault-insight.css';
import { CircleCheck } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { Sensor } from '../../lib/plant.ts';
import { needingAttention } from '../../live/concern.ts';
import { useLive, useSensor } from '../../live/live-store.ts';
import { Bounded } from '../../ui/bounded.tsx';
import { EmptyPlant } from '../../ui/empty-plant.tsx';
import { MetricValues } from '../../ui/metric-values.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { SensorReason } from '../../ui/sensor-reason.tsx';
import { sensorAttributes, SensorStatus } from '../../ui/sensor-status.tsx';

const ROWS_PER_STEP = 50;

const Fault = memo(function Fault({ sensor }: { sensor: Sensor }): ReactElement {
  const state = useSensor(sensor.code);
  return (
    <li className="fault panel graded" {...sensorAttributes(sensor.code, state)}>
      <div className="fault-subject">
        <Link to={paths.sensor(sensor)}>{sensor.name}</Link>
        <p>
          {sensor.area.name} · {sensor.gateway?.name}
        </p>
      </div>
      <div className="fault-reason">
        <SensorStatus state={state} />
        <p>
          <SensorReason state={state} />
        </p>
      </div>
      <MetricValues state={state} />
    </li>
  );
});

function Faults({ sensors }: { sensors: Sensor[] }): ReactElement {
  const { t } = useTranslation();
  const faults = needingAttention(
    sensors,
    useLive(({ concerns }) => concerns),
  );
  if (faults.length === 0) {
    return (
      <div className="panel">
        <Notice icon={CircleCheck} title={t('attention.none')}>
          <p>{t('attention.allWell')}</p>
        </Notice>
      </div>
    );
  }
  return (
    <Bounded items={faults} step={ROWS_PER_STEP}>
      {(shown) => (
        <ol className="faults">
          {shown.map((sensor) => (
            <Fault key={sensor.code} sensor={sensor} />
          ))}
        </ol>
      )}
    </Bounded>
  );
}

export function FaultInsightPage(): ReactElement {
  const { t } = useTranslation();
  const { sensors } = usePlant();
  return (
    <Page title={t('nav.faultInsight')} subtitle={t('attention.lead')}>
      {sensors.length === 0 ? <EmptyPlant /> : <Faults sensors={sensors} />}
    </Page>
  );
}
