import { ISO_PRESETS, isoPresetsOf, type Measure } from '@thrum/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { IsoZones } from '../../components/iso-zones.tsx';
import { InlineValue } from '../../components/metric-values.tsx';
import { StandingIcon } from '../../components/sensor-status.tsx';
import { type Bound, boundsOf, isBeyond, useGaugeName, withUnit } from '../../live/gauges.ts';
import type { Sensor } from '../../state/plant.ts';

const SOURCES = {
  default: 'default',
  company: 'fromCompany',
  area: 'fromArea',
  machine: 'fromMachine',
  sensor: 'fromSensor',
} as const;

function Limit({ bound, measure: { gauge, reading } }: { bound: Bound; measure: Measure }): ReactElement {
  const { t } = useTranslation(['sensor', 'status']);
  const beyond = reading !== undefined && isBeyond(reading.value, bound);
  return (
    <li data-beyond={beyond} data-standing={bound.grade}>
      <StandingIcon standing={bound.grade} />
      {t(`trend.limitLine.${bound.side}`, {
        status: t(`status:health.${bound.grade}`),
        limit: withUnit(bound.value, gauge),
      })}
      {beyond && <span className="visually-hidden">{t('limits.beyond')}</span>}
    </li>
  );
}

function Zones({ measure: { gauge, reading } }: { measure: Measure }): ReactElement | null {
  const { t } = useTranslation('thresholds');
  if (gauge.metric !== 'rms' || !gauge.limits) return null;
  return (
    <>
      <IsoZones limits={gauge.limits} value={reading?.fresh ? reading.value : undefined} />
      {isoPresetsOf(gauge.limits).map((name) => (
        <p key={name}>{`ISO 10816-${ISO_PRESETS[name].part} · ${t(`iso.machineClass.${name}`)}`}</p>
      ))}
    </>
  );
}

function GaugeLimits({ sensor, measure }: { sensor: Sensor; measure: Measure }): ReactElement {
  const { t } = useTranslation('sensor');
  const gaugeName = useGaugeName();
  const { gauge } = measure;
  const source = gauge.metric && sensor.profile.sources[gauge.metric];
  const setOn = source === 'area' ? sensor.area : sensor.mount?.device;
  const limits = (declared: boolean): ReactElement[] =>
    boundsOf(gauge)
      .filter((bound) => bound.declared === declared)
      .map((bound) => <Limit key={bound.grade + bound.side} bound={bound} measure={measure} />);

  return (
    <section className="panel gauge-limits" data-limits={gauge.name}>
      <header>
        <h3>{gaugeName(gauge)}</h3>
        <InlineValue measure={measure} />
      </header>
      {source && gauge.limits && (
        <>
          <ul>
            <li>
              <StandingIcon standing="Good" />
              {t('limits.goodUpTo', { limit: withUnit(gauge.limits.maxGood, gauge) })}
            </li>
            {limits(false)}
          </ul>
          <Zones measure={measure} />
          <p>{t(`limits.${SOURCES[source]}`, { name: setOn?.name ?? '' })}</p>
        </>
      )}
      {gauge.range && (
        <>
          <ul>{limits(true)}</ul>
          <p>{t('limits.fromDeclared')}</p>
        </>
      )}
      {gauge.role === 'sound' && <p>{t('limits.soundNote')}</p>}
    </section>
  );
}

export function LimitsView({ sensor, measures }: { sensor: Sensor; measures: Measure[] }): ReactElement {
  const { t } = useTranslation('sensor');
  return (
    <section className="sensor-section">
      <h2 className="visually-hidden">{t('view.fault')}</h2>
      <p>{t('limits.lead')}</p>
      <div className="gauge-limits-grid">
        {measures.map((measure) => (
          <GaugeLimits key={measure.gauge.parameter} sensor={sensor} measure={measure} />
        ))}
      </div>
    </section>
  );
}
