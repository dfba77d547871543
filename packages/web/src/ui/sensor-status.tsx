import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { standingOf } from '../live/concern.ts';
import type { SensorState } from '../live/sensor-state.ts';
import { StandingBadge } from './standing.tsx';

/** The attributes that the public contract puts on whatever shows one sensor's state, and its look. */
export function sensorAttributes(code: string, state: SensorState): Record<string, string> {
  return {
    'data-sensor': code,
    'data-status': state.health.status,
    'data-fresh': String(state.fresh),
    'data-standing': standingOf(state.concern),
  };
}

export function SensorStatus({ state }: { state: SensorState }): ReactElement {
  const { t } = useTranslation('status');
  const standing = standingOf(state.concern);
  if (standing === 'stale') {
    return <StandingBadge standing="stale" label={t(state.fresh ? 'health.partlyStale' : 'health.stale')} />;
  }
  if (standing === 'off' || standing === 'learning') return <StandingBadge standing={standing} />;
  const { status } = state.health;
  return status === '-' ? (
    <StandingBadge standing="unjudged" label={status} />
  ) : (
    <StandingBadge standing={status} />
  );
}
