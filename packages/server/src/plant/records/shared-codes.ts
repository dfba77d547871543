// When two senders use one sensor code, the code is split into two sensors. These functions list the pairs that an
// engineer must decide on, and store the decision.
import { msg } from '@thrum/domain';
import type { SharedCode } from '@thrum/protocol';
import { diffFields } from '../../accounts/index.ts';
import { ApiError, type Tables } from '../../platform/index.ts';
import type { Edit, Scope } from '../edit.ts';
import { readBrokerNames } from '../read-broker-names.ts';
import { POINT_COLUMNS } from './measuring-points.ts';

type RouteState = Tables['sensor_routes']['state'];

export interface SensorPair {
  firstId: number;
  secondId: number;
}

/** A pair drops out of the list when either sensor is deleted or replaced. */
export async function readSharedCodes({ queries, companyId }: Scope): Promise<(SharedCode & SensorPair)[]> {
  const rows = await queries
    .selectFrom('sensor_routes as route')
    .innerJoin('sensors as second', 'second.id', 'route.sensor_id')
    .innerJoin('sensors as first', (join) =>
      join.onRef('first.company_id', '=', 'route.company_id').onRef('first.code', '=', 'route.code'),
    )
    .select(['first.code as first', 'second.code as second', 'first.id as firstId', 'second.id as secondId'])
    .select(['first.edge_node as first_edge_node', 'second.edge_node as second_edge_node'])
    .select(['first.site as firstBrokerId', 'second.site as secondBrokerId'])
    .where('route.company_id', '=', companyId)
    .where('route.state', '=', 'asking')
    .where('first.removed', 'is', null)
    .where('second.removed', 'is', null)
    .orderBy('second.id')
    .execute();
  const brokers = rows.length > 0 ? await readBrokerNames(queries, companyId) : [];
  const brokerAt = (site: number): string | null => brokers.find(({ id }) => id === site)?.name ?? null;
  return rows.map(({ firstBrokerId, secondBrokerId, ...row }) => ({
    ...row,
    first_broker: brokerAt(firstBrokerId),
    second_broker: brokerAt(secondBrokerId),
  }));
}

export async function setRouteState({ queries }: Scope, secondId: number, state: RouteState): Promise<void> {
  await queries
    .updateTable('sensor_routes')
    .set({ state })
    .where('sensor_id', '=', secondId)
    .where('state', 'in', ['undecided', 'asking'])
    .execute();
}

/** From now on the first sensor reports through the second's sender. */
export async function takeOverSender({ queries }: Scope, { firstId, secondId }: SensorPair): Promise<void> {
  const sender = await queries
    .selectFrom('sensors')
    .select(['gateway_id', 'site', 'edge_node'])
    .where('id', '=', secondId)
    .executeTakeFirstOrThrow();
  await queries.updateTable('sensors').set(sender).where('id', '=', firstId).execute();
}

/** Routes both senders to the first sensor, so that the code is never split between them again. */
export async function routeBothToFirst(
  scope: Scope,
  code: string,
  { firstId, secondId }: SensorPair,
): Promise<void> {
  const { queries, companyId } = scope;
  const senders = await queries
    .selectFrom('sensors')
    .innerJoin('gateways', 'gateways.id', 'gateway_id')
    .select(['site', 'gateways.code as gateway_code', 'edge_node'])
    .where('sensors.id', 'in', [firstId, secondId])
    .execute();
  const joined = { sensor_id: firstId, state: 'joined' } as const;
  for (const sender of senders) {
    await queries
      .insertInto('sensor_routes')
      .values({ company_id: companyId, code, ...sender, ...joined })
      .onConflict((on) =>
        on.columns(['company_id', 'code', 'site', 'gateway_code', 'edge_node']).doUpdateSet(joined),
      )
      .execute();
  }
}

export async function renameSensor(
  { queries, audit }: Edit,
  id: number,
  name: string | undefined,
): Promise<void> {
  const before = await queries
    .selectFrom('sensors')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (name === undefined || name === before.name) return;
  await queries.updateTable('sensors').set({ name }).where('id', '=', id).execute();
  await audit({ verb: 'update', kind: 'sensor', name, changes: diffFields(before, { name }) });
}

/** If only the second has been placed on a machine, the joined sensor takes its place and its settings. */
export async function keepPlacement({ queries }: Edit, { firstId, secondId }: SensorPair): Promise<void> {
  const sensors = queries.selectFrom('sensors').select(POINT_COLUMNS);
  const first = await sensors.where('id', '=', firstId).executeTakeFirstOrThrow();
  const second = await sensors.where('id', '=', secondId).executeTakeFirstOrThrow();
  if (second.actuator_id === null) return;
  if (first.actuator_id === null)
    await queries.updateTable('sensors').set(second).where('id', '=', firstId).execute();
  else if (first.actuator_id !== second.actuator_id)
    throw new ApiError(409, 'sensor_in_use', msg('server-errors:plant.joinAcrossMachines'));
  await queries.updateTable('sensors').set({ actuator_id: null }).where('id', '=', secondId).execute();
}
