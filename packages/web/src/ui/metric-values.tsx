import { type HealthMetric, METRIC_UNITS } from '@thrum/domain';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatValue } from '../lib/format-value.ts';
import type { MetricState, SensorState } from '../live/sensor-state.ts';
import { Age } from './age.tsx';
import { StandingIcon } from './standing.tsx';

export const SHOWN_METRICS = ['temperature', 'peak', 'rms'] as const;

function MetricValue({ metric, reading }: { metric: HealthMetric; reading?: MetricState }): ReactElement {
  const { t, i18n } = useTranslation();
  const standing = !reading ? 'unjudged' : reading.fresh ? reading.grade : 'stale';
  return (
    <div className="metric" data-metric={metric} data-standing={standing}>
      <dt>{t(`metric.${metric}`)}</dt>
      <dd className="metric-value">{reading ? formatValue(reading.value, metric, i18n.language) : '–'}</dd>
      <dd className="metric-unit">
        {METRIC_UNITS[metric]}
        {reading?.fresh && reading.grade !== 'Good' && <StandingIcon standing={reading.grade} />}
      </dd>
      {reading?.fresh === false && (
        <dd className="metric-age">
          <StandingIcon standing="stale" />
          <Age time={reading.time} short />
        </dd>
      )}
    </div>
  );
}

export function MetricValues({ state }: { state: SensorState }): ReactElement {
  return (
    <dl className="metrics">
      {SHOWN_METRICS.map((metric) => (
        <MetricValue key={metric} metric={metric} reading={state.metrics[metric]} />
      ))}
    </dl>
  );
}
