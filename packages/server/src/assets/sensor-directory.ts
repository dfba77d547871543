import { UNASSIGNED_AREA_CODE, type Subscription } from '@thrum/protocol';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { notFound } from '../platform/http/api-error.ts';

export interface PlacedSensor {
  id: number;
  code: string;
  name: string;
  gatewayId: number | null;
  areaCode: string;
}

export function sensorNodeId(id: number): string {
  return `sensor-${id}`;
}

/** Finds sensors, always within one company. */
export class SensorDirectory {
  constructor(private readonly queries: Queries) {}

  async idOf(companyId: number, key: { code: string } | { nodeId: string }): Promise<number> {
    const ofCompany = this.queries.selectFrom('sensors').select('id').where('company_id', '=', companyId);
    const query =
      'code' in key
        ? ofCompany.where('code', '=', key.code)
        : ofCompany.where('id', '=', Number(/^sensor-(\d{1,9})$/.exec(key.nodeId)?.[1] ?? 0));
    const sensor = await query.executeTakeFirst();
    if (!sensor) throw notFound('sensor');
    return sensor.id;
  }

  /** Codes that no sensor has yet are passed over; an area that does not exist is a 404. */
  async matching(companyId: number, wanted: Subscription): Promise<PlacedSensor[]> {
    const all = this.queries
      .selectFrom('sensors')
      .leftJoin('gateways', 'gateways.id', 'gateway_id')
      .leftJoin('areas', 'areas.id', 'gateways.area_id')
      .select(['sensors.id', 'sensors.code', 'sensors.name', 'gateway_id as gatewayId'])
      .select((row) => row.fn.coalesce('areas.uuid', row.val(UNASSIGNED_AREA_CODE)).as('areaCode'))
      .where('sensors.company_id', '=', companyId);
    if ('all' in wanted) return all.execute();
    if ('area' in wanted) {
      const areaId = await this.areaIdOf(companyId, wanted.area);
      return all.where('gateways.area_id', areaId === null ? 'is' : '=', areaId).execute();
    }
    const sensors: PlacedSensor[] = [];
    for (const codes of statementsOf(wanted.sensors)) {
      sensors.push(...(await all.where('sensors.code', 'in', codes).execute()));
    }
    return sensors;
  }

  /** Null for the area of whatever has none. */
  async areaIdOf(companyId: number, code: string): Promise<number | null> {
    if (code === UNASSIGNED_AREA_CODE) return null;
    const ofCompany = this.queries.selectFrom('areas').select('id').where('company_id', '=', companyId);
    const area = await ofCompany.where('uuid', '=', code).executeTakeFirst();
    if (!area) throw notFound('area');
    return area.id;
  }
}
