import {
  actuatorInputSchema,
  actuatorSchema,
  areaInputSchema,
  areaSchema,
  deviceInputSchema,
  deviceSchema,
  sensorInputSchema,
  sensorSchema,
} from '@thrum/protocol';
import type { z } from 'zod';
import {
  createActuator,
  createArea,
  createDevice,
  createSensor,
  plantRecordsOf,
  readActuator,
  readArea,
  readDevice,
  readSensor,
  updateActuator,
  updateArea,
  updateDevice,
  updateSensor,
  type LatestValues,
  type PlantRows,
  type RecordKind,
  type Scope,
} from '../plant/index.ts';
import type { Seal } from '../platform/index.ts';
import { isMachineConnected, readConnectedMachines } from './connected-machines.ts';
import { replaceSensor } from './replace-sensor.ts';

export type AnyRecord = { id: number; uuid: string; name: string } & Partial<Record<RecordKind, unknown>>;

interface AnyInput {
  remove_logo?: boolean | undefined;
  /** Only a sensor's uuid, which is its code, can be chosen. */
  uuid?: string | undefined;
}

/** A level describes one kind of record, so that the same routes can serve all four. */
export interface Level<Input extends AnyInput = AnyInput> {
  kind: RecordKind;
  parent: RecordKind | null;
  inputSchema: z.ZodObject & z.ZodType<Input>;
  recordSchema: z.ZodType;
  read(scope: Scope, id: number): Promise<AnyRecord | undefined>;
  list(plant: PlantRows): Promise<AnyRecord[]>;
  create(scope: Scope, parentId: number, input: Input): Promise<number>;
  update(scope: Scope, record: AnyRecord, input: Partial<Input>): Promise<void>;
}

const level = <Input extends AnyInput>(described: Level<Input>): Level => described;

export function createLevels(live: LatestValues, seal: Seal): Record<RecordKind, Level> {
  return {
    area: level({
      kind: 'area',
      parent: null,
      inputSchema: areaInputSchema,
      recordSchema: areaSchema,
      read: readArea,
      list: async (plant) => (await plantRecordsOf(plant)).areas,
      create: (scope, _company, input) => createArea(scope, input),
      update: (scope, { id }, input) => updateArea(scope, id, input),
    }),
    device: level({
      kind: 'device',
      parent: 'area',
      inputSchema: deviceInputSchema,
      recordSchema: deviceSchema,
      async read(scope, id) {
        const device = await readDevice(scope, id);
        return device && { ...device, is_connected: await isMachineConnected(scope, live, id) };
      },
      async list(plant) {
        const [{ devices }, connected] = [
          await plantRecordsOf(plant),
          await readConnectedMachines(live, plant),
        ];
        return devices.map((device) => ({ ...device, is_connected: connected.has(device.id) }));
      },
      create: (scope, areaId, input) => createDevice(scope, areaId, input, seal),
      update: (scope, { id }, input) => updateDevice(scope, id, input, seal),
    }),
    actuator: level({
      kind: 'actuator',
      parent: 'device',
      inputSchema: actuatorInputSchema,
      recordSchema: actuatorSchema,
      read: readActuator,
      list: async (plant) => (await plantRecordsOf(plant)).actuators,
      create: createActuator,
      update: (scope, { id }, input) => updateActuator(scope, id, input),
    }),
    sensor: level({
      kind: 'sensor',
      parent: 'actuator',
      inputSchema: sensorInputSchema,
      recordSchema: sensorSchema,
      read: readSensor,
      list: async (plant) => (await plantRecordsOf(plant)).sensors,
      create: createSensor,
      async update(scope, { id, uuid }, input) {
        await updateSensor(scope, id, input);
        if (input.uuid !== undefined && input.uuid !== uuid) await replaceSensor(scope, id, input.uuid);
      },
    }),
  };
}
