// A machine is connected while one of its sensors is fresh. That changes with time, so it is no part of a stored record.
import { chunksOf, isFresh } from '@thrum/domain';
import type { LatestValues, PlantRows, Scope } from '../plant/index.ts';
import { monotonicNow, shareTurn } from '../platform/index.ts';

const SENSORS_PER_READ = 1000;

/** `machineOf` maps the id of each sensor to that of its machine. */
async function findConnected(
  live: LatestValues,
  machineOf: ReadonlyMap<number, number>,
): Promise<Set<number>> {
  const connected = new Set<number>();
  for (const ids of chunksOf([...machineOf.keys()], SENSORS_PER_READ)) {
    await shareTurn();
    const [latest, now] = [await live.latest(ids), monotonicNow()];
    for (const { sensorId, freshUntil } of latest)
      if (isFresh(freshUntil, now)) connected.add(machineOf.get(sensorId) ?? 0);
  }
  return connected;
}

export function readConnectedMachines(
  live: LatestValues,
  { sensors, actuators }: PlantRows,
): Promise<Set<number>> {
  const machineOf = new Map<number, number>();
  for (const { id, actuator_id } of sensors.values()) {
    const mount = actuators.get(actuator_id ?? 0);
    if (mount) machineOf.set(id, mount.device_id);
  }
  return findConnected(live, machineOf);
}

export async function isMachineConnected(
  { queries }: Scope,
  live: LatestValues,
  machineId: number,
): Promise<boolean> {
  const mounted = await queries
    .selectFrom('sensors')
    .innerJoin('actuators', 'actuators.id', 'actuator_id')
    .select('sensors.id')
    .where('device_id', '=', machineId)
    .execute();
  return (await findConnected(live, new Map(mounted.map(({ id }) => [id, machineId])))).size > 0;
}
