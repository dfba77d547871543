import { toParameter } from '@thrum/domain';
import { useSearchParams } from 'react-router-dom';
import { useRouteParameter } from '../../lib/paths.ts';
import { useSelection } from '../../lib/selection.ts';
import type { Gauge } from '../../live/gauges.ts';

export function gaugeCalled(gauges: Gauge[], name: string | null | undefined): Gauge | undefined {
  return name ? gauges.find(({ parameter }) => parameter === toParameter(name)) : undefined;
}

/** A choice that is kept in the address, beside whatever else is there. */
export function useQueryChoice(name: string): [value: string | null, choose: (value: string) => void] {
  const [query, setQuery] = useSearchParams();
  return [
    query.get(name),
    (value) => setQuery({ ...Object.fromEntries(query), [name]: value }, { preventScrollReset: true }),
  ];
}

/** The parameter in the address, else the one last looked at, else the first. */
export function useChosenGauge(gauges: Gauge[]): Gauge | undefined {
  const wanted = useRouteParameter();
  const last = useSelection(({ parameter }) => parameter);
  return gaugeCalled(gauges, wanted) ?? gaugeCalled(gauges, last) ?? gauges[0];
}
