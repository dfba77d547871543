import { toParameter } from '@thrum/domain';
import type { Gauge } from '../../live/gauges.ts';
import { useRouteParameter } from '../../routing/params.ts';
import { useSelection } from '../../state/selection.ts';

export function gaugeCalled(gauges: Gauge[], name: string | null | undefined): Gauge | undefined {
  return name ? gauges.find(({ parameter }) => parameter === toParameter(name)) : undefined;
}

/** Returns the parameter in the URL, or else the one last viewed, or else the first. */
export function useChosenGauge(gauges: Gauge[]): Gauge | undefined {
  const wanted = useRouteParameter();
  const last = useSelection(({ parameter }) => parameter);
  return gaugeCalled(gauges, wanted) ?? gaugeCalled(gauges, last) ?? gauges[0];
}
