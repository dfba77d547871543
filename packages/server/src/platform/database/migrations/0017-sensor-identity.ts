import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor, startsAs } from './columns.ts';

export async function sensorIdentity(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const sensors = db.schema.alterTable('sensors');
  const steps = [
    sensors.addColumn('replaced', 'bigint'),
    sensors.addColumn('point_id', 'integer'),
    sensors.addColumn('edge_node', 'text', startsAs('')),
    shapesFor(db, engine)
      .table('sensor_routes')
      .addColumn('company_id', 'integer', partOf('companies'))
      .addColumn('code', 'text', required)
      .addColumn('site', 'integer', required)
      .addColumn('gateway_code', 'text', required)
      .addColumn('edge_node', 'text', required)
      .addColumn('sensor_id', 'integer', partOf('sensors'))
      .addColumn('state', 'text', required)
      .addPrimaryKeyConstraint('sensor_routes_key', [
        'company_id',
        'code',
        'site',
        'gateway_code',
        'edge_node',
      ]),
    db.schema.createIndex('sensor_routes_sensor').on('sensor_routes').column('sensor_id'),
  ];
  for (const step of steps) await step.execute();
}
