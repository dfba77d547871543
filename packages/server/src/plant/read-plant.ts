import { UNASSIGNED_AREA_CODE, type Gateway, type PlantRecords, type SensorRecord } from '@thrum/protocol';
import type { Database } from '../platform/index.ts';
import type { LatestValues, Scope } from './edit.ts';
import { readBrokerNames } from './read-broker-names.ts';
import {
  parseThresholds,
  readActuators,
  readAreas,
  readDevices,
  readSensors,
  type WithId,
} from './read-records.ts';
import { readService } from './records/service.ts';
import { readSharedCodes } from './records/shared-codes.ts';

export async function readGateways({ queries, companyId }: Scope): Promise<WithId<Gateway>[]> {
  const rows = await queries
    .selectFrom('gateways')
    .leftJoin('areas', 'areas.id', 'area_id')
    .select([
      'gateways.id',
      'code',
      'gateways.name',
      'status',
      'clock',
      'use_arrival_time',
      'areas.uuid as area',
    ])
    .where('gateways.company_id', '=', companyId)
    .orderBy('gateways.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    use_arrival_time: row.use_arrival_time === 1,
    area: row.area ?? UNASSIGNED_AREA_CODE,
  }));
}

export type Plant = Omit<PlantRecords, 'sensors'> & { sensors: WithId<SensorRecord>[] };

/** Without `live`, no machine counts as connected. */
export async function readPlant(scope: Scope, live?: LatestValues): Promise<Plant> {
  const { queries, companyId } = scope;
  const company = await queries
    .selectFrom('companies')
    .select(['time_zone', 'thresholds'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const removed = await queries
    .selectFrom('sensors')
    .select(['code', 'name', 'removed'])
    .where('company_id', '=', companyId)
    .where('removed', 'is not', null)
    .where('erasing', '=', 0)
    .orderBy('removed', 'desc')
    .execute();
  const ignored = await queries
    .selectFrom('ignored_codes')
    .select('code')
    .where('company_id', '=', companyId)
    .execute();
  return {
    time_zone: company.time_zone,
    thresholds: parseThresholds(company.thresholds),
    areas: await readAreas(scope),
    devices: await readDevices(scope, live),
    actuators: await readActuators(scope),
    sensors: await readSensors(scope),
    gateways: await readGateways(scope),
    brokers: (await readBrokerNames(queries, companyId)).flatMap(({ uuid, name }) =>
      uuid === null ? [] : { id: uuid, name: name ?? '' },
    ),
    service: await readService(scope),
    removed: removed.map(({ code, name, removed }) => ({ code, name, time: removed ?? 0 })),
    shared_codes: await readSharedCodes(scope),
    ignored: ignored.map(({ code }) => code).sort(),
  };
}

/** Reads the records alone, without the state of their machines. */
export function readPlantRecords(database: Database, companyId: number): Promise<Plant> {
  return database.snapshot((queries) => readPlant({ queries, companyId }));
}
