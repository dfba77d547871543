import './sensor.css';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { paths, useRouteCode } from '../../lib/paths.ts';
import { usePlant } from '../../lib/plant-context.ts';
import type { Sensor } from '../../lib/plant.ts';
import { useTimeZone } from '../../lib/time-zone.ts';
import { useSensor } from '../../live/live-store.ts';
import { serverNow } from '../../live/server-clock.ts';
import { GatewayFlags } from '../../ui/gateway-flags.tsx';
import { LastUpdate } from '../../ui/last-update.tsx';
import { MetricValues } from '../../ui/metric-values.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Page } from '../../ui/page.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { SensorReason } from '../../ui/sensor-reason.tsx';
import { sensorAttributes, SensorStatus } from '../../ui/sensor-status.tsx';
import { fittingRange, RANGES } from './ranges.ts';
import { TrendPanel } from './trend-panel.tsx';

function Whereabouts({ sensor }: { sensor: Sensor }): ReactElement {
  const gateway = usePlant().gateways.find(({ code }) => code === sensor.gateway?.code);
  return (
    <>
      <Link to={paths.area(sensor.area.code)}>{sensor.area.name}</Link>/
      {gateway && <Link to={paths.gateway(gateway.code)}>{gateway.name}</Link>}
      <GatewayFlags state={gateway?.state} />/<span>{sensor.code}</span>
    </>
  );
}

function SensorView({ sensor }: { sensor: Sensor }): ReactElement {
  const { t } = useTranslation();
  const timeZone = useTimeZone();
  const state = useSensor(sensor.code);
  const [query, setQuery] = useSearchParams();
  const [firstRange] = useState(() => fittingRange(state.measures[0]?.reading, serverNow()));
  const range = RANGES.find(({ key }) => key === query.get('range')) ?? firstRange;

  return (
    <Page title={sensor.name} subtitle={<Whereabouts sensor={sensor} />}>
      <section
        className="panel graded sensor-now"
        aria-label={t('sensor.now')}
        {...sensorAttributes(sensor.code, state)}
      >
        <MetricValues state={state} />
        <div className="sensor-verdict">
          <SensorStatus state={state} />
          <p>
            <SensorReason state={state} />
          </p>
          <LastUpdate time={state.updated} />
        </div>
      </section>
      <section className="trends">
        <header>
          <div>
            <h2>{t('trend.title')}</h2>
            <p>{t('trend.legend', { timeZone })}</p>
          </div>
          <Segmented
            label={t('trend.range')}
            value={range.key}
            options={RANGES.map(({ key }) => ({ value: key, label: t(`range.${key}`) }))}
            onChange={(key) => setQuery({ range: key }, { preventScrollReset: true })}
          />
        </header>
        {state.measures
          .filter(({ gauge }) => gauge.role !== 'device')
          .map(({ gauge }) => (
            <TrendPanel key={gauge.parameter} sensor={sensor.code} gauge={gauge} range={range} />
          ))}
      </section>
    </Page>
  );
}

/** A code names one sensor in its company, so a link still works after the sensor has moved to another area. */
export function SensorPage(): ReactElement {
  const { t } = useTranslation();
  const code = useRouteCode('sensor') ?? '';
  const sensor = usePlant().sensorsByCode.get(code);
  return sensor ? (
    <SensorView key={code} sensor={sensor} />
  ) : (
    <NotFound hint={t('notFound.sensor', { code })} />
  );
}
