import { groupBy, msg, type Language } from '@thrum/domain';
import { PLANT_KINDS, type Company } from '@thrum/protocol';
import { readAudit } from '../accounts/index.ts';
import { readAlarms } from '../alarms/index.ts';
import { filePath, OWNER_COLUMNS } from '../files/index.ts';
import { readPlant, type LatestValues, type Plant, type Scope } from '../plant/index.ts';
import { translate } from '../platform/index.ts';

const MAX_EVENTS = 20;

function listSetupHints(plant: Plant, language: Language): Company['informations'] {
  const unplaced = plant.sensors.filter((sensor) => sensor.actuator === null).length;
  const clocks = plant.gateways.filter((gateway) => gateway.clock !== 'ok').length;
  const all = [
    ['time-zone-unset', plant.time_zone ? 0 : 1, msg('server-plant:setupHints.noTimeZone')],
    ['unplaced-sensors', unplaced, msg('server-plant:setupHints.sensorsWithoutMachine', { total: unplaced })],
    ['gateway-clocks', clocks, msg('server-plant:setupHints.gatewaysWithWrongClock', { total: clocks })],
  ] as const;
  return all
    .filter(([, count]) => count > 0)
    .map(([kind, count, text]) => ({ kind, count, message: translate(text, language) }));
}

function nestedAreas({ areas, devices, actuators, sensors }: Plant): Company['areas'] {
  const devicesIn = groupBy(devices, (device) => device.area);
  const actuatorsOf = groupBy(actuators, (actuator) => actuator.device);
  const sensorsOn = groupBy(sensors, (sensor) => sensor.actuator);
  return areas.map((area) => ({
    ...area,
    devices: (devicesIn.get(area.uuid) ?? []).map((device) => ({
      ...device,
      actuators: (actuatorsOf.get(device.uuid) ?? []).map((actuator) => ({
        ...actuator,
        sensors: sensorsOn.get(actuator.uuid) ?? [],
      })),
    })),
  }));
}

export async function readCompany(scope: Scope, live: LatestValues, language: Language): Promise<Company> {
  const { queries, companyId } = scope;
  const company = await queries
    .selectFrom('companies')
    .select(['uuid', 'key', 'token', 'name', 'time_zone'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const image = await queries
    .selectFrom('files')
    .select('uuid')
    .where('company_id', '=', companyId)
    .where((file) => file.and(OWNER_COLUMNS.map((column) => file(column, 'is', null))))
    .executeTakeFirst();
  const plant = await readPlant(scope, live);
  const incidents = await readAlarms(queries, companyId, {
    state: 'active',
    limit: Number.MAX_SAFE_INTEGER,
    live,
  });
  return {
    ...company,
    label: company.name,
    image: image ? filePath(image.uuid) : null,
    areas: nestedAreas(plant),
    incidents,
    informations: listSetupHints(plant, language),
    events: await readAudit(queries, companyId, { limit: MAX_EVENTS, kinds: PLANT_KINDS }),
    counts: {
      incidents_count: incidents.length,
      areas_count: plant.areas.length,
      devices_count: plant.devices.length,
      actuators_count: plant.actuators.length,
      sensors_count: plant.sensors.length,
      gateways_count: plant.gateways.length,
      datasheets_count: [...plant.devices, ...plant.sensors].reduce(
        (total, owner) => total + owner.datasheets_count,
        0,
      ),
    },
  };
}
