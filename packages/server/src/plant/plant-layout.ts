import type { ActuatorInput, DeviceInput } from '@thrum/protocol';
import type { Seal } from '../platform/index.ts';
import type { Scope } from './edit.ts';
import { createActuator, createArea, createDevice } from './records/machines.ts';
import { createSensor } from './records/sensors.ts';

interface Named {
  code: string;
  name: string;
}

export interface MachineLayout {
  device: DeviceInput;
  actuator: ActuatorInput;
  sensors: (Named & { location: string })[];
}

export interface PlantLayout {
  areas: { name: string; gateways: (Named & { machines: MachineLayout[] })[] }[];
}

/** Adds areas with their gateways, machines and sensors to a company that has none of their codes yet. */
export async function addPlantLayout(scope: Scope, { areas }: PlantLayout, seal: Seal): Promise<void> {
  const { queries, companyId: company_id } = scope;
  for (const area of areas) {
    const area_id = await createArea(scope, area);
    for (const { code, name, machines } of area.gateways) {
      const gateway = await queries
        .insertInto('gateways')
        .values({ company_id, area_id, code, name })
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const { device, actuator, sensors } of machines) {
        const actuatorId = await createActuator(
          scope,
          await createDevice(scope, area_id, device, seal),
          actuator,
        );
        for (const sensor of sensors) {
          const id = await createSensor(scope, actuatorId, { ...sensor, uuid: sensor.code });
          await queries.updateTable('sensors').set({ gateway_id: gateway.id }).where('id', '=', id).execute();
        }
      }
    }
  }
}
