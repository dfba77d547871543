import { useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRouteCode } from '../lib/paths.ts';
import type { Plant } from '../lib/plant.ts';

/** The parameters of a query that hold sensor codes. */
const QUERY_KEYS = ['sensor', 'with'];

/** When a sensor that the address names is replaced, by anyone, the address follows it to its new code. */
export function useFollowSensors(plant: Plant | null): void {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const inPath = useRouteCode('sensor');
  const pointsSeen = useRef(new Map<string, string | undefined>());

  useEffect(() => {
    if (!plant) return;
    const before = pointsSeen.current;
    const seen = (pointsSeen.current = new Map<string, string | undefined>());
    function follow(code: string): string {
      const pointId = before.get(code);
      const now =
        plant?.sensors.find((sensor) => sensor.pointId === pointId) ?? plant?.sensorsByCode.get(code);
      // The plant may leave a sensor out for a moment while it changes.
      seen.set(code, now?.pointId ?? pointId);
      return now?.code ?? code;
    }

    const query = [...new URLSearchParams(search)];
    const newQuery = query.map(([key, value]) => [key, QUERY_KEYS.includes(key) ? follow(value) : value]);
    const newCode = inPath && follow(inPath);
    if (newCode === inPath && newQuery.every(([, value], at) => value === query[at]?.[1])) return;
    const newPath = newCode
      ? pathname.replace(/\/sensor\/[^/]+/, () => `/sensor/${encodeURIComponent(newCode)}`)
      : pathname;
    void navigate(
      { pathname: newPath, search: new URLSearchParams(newQuery).toString(), hash },
      { replace: true },
    );
  }, [plant, pathname, search, hash, inPath, navigate]);
}
