import { ISO_PRESETS, isoPresetsOf } from '@thrum/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Sensor } from '../../lib/plant.ts';
import { type Bound, boundsOf, isBeyond } from '../../live/gauges.ts';
import type { Measure } from '../../live/sensor-state.ts';
import { gaugeName, withUnit } from '../../ui/gauge-words.ts';
import { useIsoTexts } from '../../ui/iso-texts.ts';
import { IsoZones } from '../../ui/iso-zones.tsx';
import { InlineValue } from '../../ui/metric-values.tsx';
import { StandingIcon } from '../../ui/standing.tsx';
import { useSensorTexts } from './texts.ts';

const SOURCES = {
  default: 'default',
  company: 'fromCompany',
  area: 'fromArea',
  machine: 'fromMachine',
  sensor: 'fromSensor',
} as const;

function Limit({ bound, measure: { gauge, reading } }: { bound: Bound; measure: Measure }): ReactElement {
  const { t } = useTranslation();
  const text = useSensorTexts();
  const beyond = reading !== undefined && isBeyond(reading.value, bound);
  return (
    <li data-beyond={beyond} data-standing={bound.grade}>
      <StandingIcon standing={bound.grade} />
      {t(`trend.${bound.side}`, {
        status: t(`standing.${bound.grade}`),
        limit: withUnit(bound.value, gauge),
      })}
      {beyond && <span className="visually-hidden">{text('beyond')}</span>}
    </li>
  );
}

function Zones({ measure: { gauge, reading } }: { measure: Measure }): ReactElement | null {
  const text = useIsoTexts();
  if (gauge.metric !== 'rms' || !gauge.limits) return null;
  return (
    <>
      <IsoZones limits={gauge.limits} value={reading?.fresh ? reading.value : undefined} />
      {isoPresetsOf(gauge.limits).map((name) => (
        <p key={name}>{`ISO 10816-${ISO_PRESETS[name].part} · ${text(name)}`}</p>
      ))}
    </>
  );
}

function GaugeLimits({ sensor, measure }: { sensor: Sensor; measure: Measure }): ReactElement {
  const { t } = useTranslation();
  const text = useSensorTexts();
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
        <h3>{gaugeName(gauge, t)}</h3>
        <InlineValue measure={measure} />
      </header>
      {source && gauge.limits && (
        <>
          <ul>
            <li>
              <StandingIcon standing="Good" />
              {text('goodUpTo', { limit: withUnit(gauge.limits.maxGood, gauge) })}
            </li>
            {limits(false)}
          </ul>
          <Zones measure={measure} />
          <p>{text(SOURCES[source], { name: setOn?.name ?? '' })}</p>
        </>
      )}
      {gauge.range && (
        <>
          <ul>{limits(true)}</ul>
          <p>{text('fromDeclared')}</p>
        </>
      )}
      {gauge.role === 'sound' && <p>{text('soundNote')}</p>}
    </section>
  );
}

export function LimitsView({ sensor, measures }: { sensor: Sensor; measures: Measure[] }): ReactElement {
  const text = useSensorTexts();
  return (
    <section className="sensor-section">
      <h2 className="visually-hidden">{text('fault')}</h2>
      <p>{text('limitsLead')}</p>
      <div className="gauge-limits-grid">
        {measures.map((measure) => (
          <GaugeLimits key={measure.gauge.parameter} sensor={sensor} measure={measure} />
        ))}
      </div>
    </section>
  );
}
