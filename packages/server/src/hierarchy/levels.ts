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
  readActuators,
  readAreas,
  readDevices,
  readSensors,
  updateActuator,
  updateArea,
  updateDevice,
  updateSensor,
  type LatestValues,
  type RecordKind,
  type Scope,
} from '../plant/index.ts';
import type { Seal } from '../platform/index.ts';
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
  read(scope: Scope, id?: number): Promise<AnyRecord[]>;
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
      read: readAreas,
      create: (scope, _company, input) => createArea(scope, input),
      update: (scope, { id }, input) => updateArea(scope, id, input),
    }),
    device: level({
      kind: 'device',
      parent: 'area',
      inputSchema: deviceInputSchema,
      recordSchema: deviceSchema,
      read: (scope, id) => readDevices(scope, live, id),
      create: (scope, areaId, input) => createDevice(scope, areaId, input, seal),
      update: (scope, { id }, input) => updateDevice(scope, id, input, seal),
    }),
    actuator: level({
      kind: 'actuator',
      parent: 'device',
      inputSchema: actuatorInputSchema,
      recordSchema: actuatorSchema,
      read: readActuators,
      create: createActuator,
      update: (scope, { id }, input) => updateActuator(scope, id, input),
    }),
    sensor: level({
      kind: 'sensor',
      parent: 'actuator',
      inputSchema: sensorInputSchema,
      recordSchema: sensorSchema,
      read: readSensors,
      create: createSensor,
      async update(scope, { id, uuid }, input) {
        await updateSensor(scope, id, input);
        if (input.uuid !== undefined && input.uuid !== uuid) await replaceSensor(scope, id, input.uuid);
      },
    }),
  };
}
