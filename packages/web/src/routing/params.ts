import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { useCallback } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router-dom';
import type { Plant } from '../state/plant.ts';

/** A place in the hierarchy has an id for each level, as far down as the route goes. */
interface Place {
  area?: string | undefined;
  device?: string | undefined;
  actuator?: string | undefined;
  sensor?: string | undefined;
}

/**
 * Returns the place that the route names, or null if the plant does not have it. The deepest id decides the levels above
 * it, so that a link still works after a move.
 */
export function useRoutePlace(plant: Plant | null): Place | null {
  const { area, device, actuator } = useParams();
  const code = useRouteCode('sensor');
  if (!plant) return null;

  const { devices, actuators } = plant.records;
  const sensor = code === undefined ? undefined : plant.sensorsByCode.get(code);
  const type = actuators.find(({ uuid }) => uuid === actuator);
  const isKnown =
    (area === undefined || area === UNASSIGNED_AREA_CODE || plant.areas.some((one) => one.code === area)) &&
    (device === undefined || devices.some(({ uuid }) => uuid === device)) &&
    (actuator === undefined || type !== undefined) &&
    (code === undefined || sensor !== undefined);
  if (!isKnown) return null;

  if (sensor) {
    const { mount } = sensor;
    return {
      area: sensor.area.code,
      device: mount?.device.uuid,
      actuator: mount?.actuator.uuid,
      sensor: code,
    };
  }
  const machine = devices.find(({ uuid }) => uuid === (type?.device ?? device));
  return { area: machine?.area ?? area, device: machine?.uuid, actuator };
}

/** The router decodes a literal "%2F" a second time. No code holds a slash, so that can be undone. */
export function useRouteCode(name: string): string | undefined {
  return useParams()[name]?.replaceAll('/', '%2F');
}

/** Returns a parameter's name or data index, from the path or else from the query string. */
export function useRouteParameter(): string | undefined {
  const [query] = useSearchParams();
  return useParams().parameter ?? query.get('parameter') ?? undefined;
}

/** Returns a function that sets some search parameters and keeps the others. Null removes a parameter. */
export function useSearchParamsUpdate(): (choices: Record<string, string | string[] | null>) => void {
  const navigate = useNavigate();
  return useCallback(
    (choices) => {
      // This reads the real URL, because the router's copy lags while the last change is being rendered.
      const next = new URLSearchParams(
        [...new URLSearchParams(location.search)].filter(([name]) => !(name in choices)),
      );
      for (const [name, values] of Object.entries(choices))
        for (const value of [values ?? []].flat()) next.append(name, value);
      void navigate(`?${next.toString()}`, { preventScrollReset: true });
    },
    [navigate],
  );
}
