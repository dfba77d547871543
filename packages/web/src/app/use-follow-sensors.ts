import { useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRouteCode } from '../routing/params.ts';
import type { Plant, Sensor } from '../state/plant.ts';

/** These search parameters hold sensor codes. */
const QUERY_KEYS = ['sensor', 'with'];

interface SensorIdentity {
  pointId: string;
  /** If this sensor shares its code with another, it may be merged into the sensor with this code. */
  sharedWith: string | undefined;
}

function findCurrent(
  { sensors, sensorsByCode, records }: Plant,
  code: string,
  last: SensorIdentity | undefined,
): Sensor | undefined {
  const found = sensors.find(({ pointId }) => pointId === last?.pointId) ?? sensorsByCode.get(code);
  const isDeleted = records.removed.some((removed) => removed.code === code);
  return found ?? (isDeleted ? undefined : sensorsByCode.get(last?.sharedWith ?? ''));
}

/** Rewrites the URL when a sensor that it names is replaced or merged into another. */
export function useFollowSensors(plant: Plant | null): void {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const inPath = useRouteCode('sensor');
  const seenLast = useRef(new Map<string, SensorIdentity | undefined>());

  useEffect(() => {
    if (!plant) return;
    const before = seenLast.current;
    const seen = (seenLast.current = new Map<string, SensorIdentity | undefined>());
    const follow = (code: string): string => {
      const last = before.get(code);
      const now = findCurrent(plant, code, last);
      const sharedWith = plant.records.shared_codes.find(({ second }) => second === code)?.first;
      // The plant may leave a sensor out for a moment while it changes.
      seen.set(code, now ? { pointId: now.pointId, sharedWith } : last);
      return now?.code ?? code;
    };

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
