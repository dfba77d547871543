import type { Selectable } from 'kysely';
import type { Queries, Tables } from '../../platform/index.ts';
import { readBrokerNames, type BrokerName } from '../read-broker-names.ts';
import { MAIN_BROKER_ID } from './model.ts';

const SENSOR_COLUMNS = [
  'id',
  'code',
  'type',
  'gateway_id',
  'site',
  'edge_node',
  'removed',
  'out_of_service',
  'thresholds',
  'interval_ms',
  'interval_pinned',
  'parameters',
  'mapped',
  'battery_unit',
  'battery_low',
] as const;

type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** The column `site` holds the id of the sensor's broker. */
export type SensorRow = Pick<Row<'sensors'>, (typeof SENSOR_COLUMNS)[number]> & { machine_id: number | null };

export interface CompanyRows {
  company: Row<'companies'>;
  brokers: BrokerName[];
  areas: Row<'areas'>[];
  machines: Row<'devices'>[];
  gateways: Row<'gateways'>[];
  sensors: SensorRow[];
  routes: Row<'sensor_routes'>[];
  ignored: Row<'ignored_codes'>[];
}

/** Reads the records from which a company's model is built. The result is null once the company has been deleted. */
export async function readCompanyRows(queries: Queries, companyId: number): Promise<CompanyRows | null> {
  const company = await queries
    .selectFrom('companies')
    .selectAll()
    .where('id', '=', companyId)
    .where('erasing', '=', 0)
    .executeTakeFirst();
  if (!company) return null;

  const ofCompany = ['company_id', '=', companyId] as const;
  const brokers = await readBrokerNames(queries, companyId);
  const sensors = await queries
    .selectFrom('sensors')
    .select(SENSOR_COLUMNS)
    .select((sensor) =>
      sensor
        .selectFrom('actuators')
        .select('device_id')
        .whereRef('actuators.id', '=', 'sensors.actuator_id')
        .as('machine_id'),
    )
    .where(...ofCompany)
    .where('erasing', '=', 0)
    .execute();
  // The sensors of a deleted broker fall to the main broker, so that some node still notices their silence.
  for (const sensor of sensors)
    if (!brokers.some(({ id }) => id === sensor.site)) sensor.site = MAIN_BROKER_ID;

  const all = <Table extends 'areas' | 'devices' | 'gateways' | 'sensor_routes' | 'ignored_codes'>(
    table: Table,
  ): Promise<Row<Table>[]> =>
    queries
      .selectFrom(table as 'areas')
      .selectAll()
      .where(...ofCompany)
      .execute() as Promise<Row<Table>[]>;
  return {
    company,
    brokers,
    sensors,
    areas: await all('areas'),
    machines: await all('devices'),
    gateways: await all('gateways'),
    routes: await all('sensor_routes'),
    ignored: await all('ignored_codes'),
  };
}
