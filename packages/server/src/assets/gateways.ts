import { UNASSIGNED_AREA_CODE, type Gateway } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';
import { notFound } from '../platform/http/api-error.ts';

export interface PlacedGateway extends Gateway {
  id: number;
  areaCode: string;
}

export async function listGateways(queries: Queries, companyId: number): Promise<PlacedGateway[]> {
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
  return rows.map(({ area, use_arrival_time, ...gateway }) => ({
    ...gateway,
    use_arrival_time: use_arrival_time === 1,
    areaCode: area ?? UNASSIGNED_AREA_CODE,
  }));
}

export async function setArrivalTime(
  queries: Queries,
  companyId: number,
  code: string,
  use: boolean,
): Promise<Gateway> {
  const gateway = await queries
    .updateTable('gateways')
    .set({ use_arrival_time: use ? 1 : 0 })
    .where('company_id', '=', companyId)
    .where('code', '=', code)
    .returning(['code', 'name', 'status', 'clock'])
    .executeTakeFirst();
  if (!gateway) throw notFound('gateway');
  return { ...gateway, use_arrival_time: use };
}
