import { randomUUID } from 'node:crypto';
import { groupBy, msg, relatedParameters, toParameter, type Parameter } from '@thrum/domain';
import type { Alarm, Repair } from '@thrum/protocol';
import { insertNote } from '../history/notes.ts';
import { placedSensors } from '../plant/placed-sensors.ts';
import { markRepaired, setOutOfService } from '../plant/records/service.ts';
import { invalidField } from '../platform/http/api-error.ts';
import { findAlarm, type Handling } from './alarm-parts.ts';
import { closeAlarm, refuseIfRepaired } from './close-alarms.ts';

const OTHER_MACHINE = msg('server-errors:alarms.repairOfOtherMachine');

interface Point {
  id: number;
  code: string;
  device_id: number | null;
  repaired_parameters: string;
}

/** The sensors of the alarm's machine, or its own sensor if that is on none. A gateway or a broker has none. */
async function pointsAround({ queries, companyId }: Handling, { sensor }: Alarm): Promise<Point[]> {
  const sensors = placedSensors(queries, companyId)
    .select(['id', 'code', 'device_id', 'repaired_parameters'])
    .where('removed', 'is', null);
  const own = sensor === null ? undefined : await sensors.where('code', '=', sensor).executeTakeFirst();
  if (!own) return [];
  return own.device_id === null ? [own] : sensors.where('device_id', '=', own.device_id).execute();
}

/** Closes the alarms and restarts the baselines of some of a sensor's parameters, or of all. */
async function repairPoint(
  handling: Handling,
  point: Point,
  parameters: Parameter[] | 'all',
  text: string,
): Promise<void> {
  const { queries, companyId, actor, now } = handling;
  const open = await queries
    .selectFrom('alarms')
    .select(['id', 'parameter'])
    .where('sensor_id', '=', point.id)
    .where('kind', '!=', 'silent')
    .where((alarm) => alarm.or([alarm('cleared', 'is', null), alarm('acknowledged', 'is', null)]))
    .execute();
  for (const { id, parameter } of open)
    if (parameters === 'all' || parameters.includes(parameter ?? ''))
      await closeAlarm(handling, id, 'repaired', text);

  const restart =
    parameters === 'all'
      ? { repaired: now, repaired_parameters: '{}' }
      : {
          repaired_parameters: JSON.stringify({
            ...(JSON.parse(point.repaired_parameters) as object),
            ...Object.fromEntries(parameters.map((parameter) => [parameter, now])),
          }),
        };
  await markRepaired(queries, point.id, restart);
  const note = { uuid: randomUUID(), time: now, text, author: actor ?? '' };
  await insertNote(queries, { ...note, company_id: companyId, sensor_id: point.id });
}

/** Records a repair of what the alarm is about, and of whatever else of its machine the user has chosen. */
export async function recordRepair(
  handling: Handling,
  alarm: Alarm,
  { comment, alarms, sensors }: Repair,
): Promise<void> {
  const { queries, companyId } = handling;
  refuseIfRepaired(alarm);
  const points = await pointsAround(handling, alarm);
  const isOnMachine = (code: string | null): boolean => points.some((point) => point.code === code);
  if (!sensors.every(isOnMachine)) throw invalidField('sensors', OTHER_MACHINE);

  const chosen = [alarm];
  for (const id of new Set(alarms.filter((other) => other !== alarm.id))) {
    const other = await findAlarm(queries, companyId, id);
    if (!isOnMachine(other.sensor)) throw invalidField('alarms', OTHER_MACHINE);
    // A colleague may have recorded this one while the form was open.
    if (other.cause !== 'repaired') chosen.push(other);
  }
  for (const { id } of chosen) await closeAlarm(handling, id, 'repaired', comment);

  const chosenOn = groupBy(chosen, ({ sensor }) => sensor);
  for (const point of points) {
    const parameters = sensors.includes(point.code)
      ? 'all'
      : chosenOn
          .get(point.code)
          ?.flatMap(({ data_index }) =>
            data_index === null ? [] : relatedParameters(toParameter(data_index)),
          );
    if (parameters) await repairPoint(handling, point, parameters, comment);
  }
  const machineId = points[0]?.device_id ?? null;
  if (machineId !== null) await setOutOfService(queries, 'device', machineId, null);
}
