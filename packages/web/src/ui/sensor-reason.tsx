import { HEALTH_METRICS, type HealthMetric, METRIC_UNITS } from '@thrum/domain';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { SensorState } from '../live/sensor-state.ts';

/** Why a sensor stands as it does, a sentence for each cause.  */
function reasonsFor(state: SensorState, t: TFunction): string[] {
  if (state.updated === null) return [t('reason.neverHeard')];
  const names = (metrics: HealthMetric[]): string[] =>
    metrics.map((metric) => t(`metricInSentence.${metric}`));
  const reasons: string[] = [];

  const stale = HEALTH_METRICS.filter((metric) => state.metrics[metric]?.fresh === false);
  if (!state.fresh) reasons.push(t('reason.silent'));
  else if (stale.length > 0) reasons.push(t('reason.partlySilent', { metrics: names(stale) }));

  for (const [grade, bound] of [
    ['Unsatisfactory', 'maxUnsat'],
    ['Satisfactory', 'maxSat'],
  ] as const) {
    for (const metric of HEALTH_METRICS) {
      const reading = state.metrics[metric];
      if (reading?.grade !== grade) continue;
      const words = {
        metric: t(`metricName.${metric}`),
        limit: state.thresholds[metric][bound],
        unit: METRIC_UNITS[metric],
      };
      reasons.push(t(reading.fresh ? 'reason.over' : 'reason.wasOver', words));
    }
  }

  const { reason, metrics } = state.health;
  if (reason === 'missing' || reason === 'zero')
    reasons.push(t(`reason.${reason}`, { metrics: names(metrics) }));
  return reasons.length > 0 ? reasons : [t('reason.withinLimits')];
}

export function SensorReason({ state }: { state: SensorState }): ReactElement[] {
  const { t } = useTranslation();
  return reasonsFor(state, t).map((reason) => (
    <span key={reason} className="reason">
      {reason}
    </span>
  ));
}
