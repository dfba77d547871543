import type { Subscription } from '@thrum/protocol';
import { chunkRows, notFound, type Queries } from '../platform/index.ts';
import { findAreaId } from './find-record.ts';
import { placedSensors, POINT_ID } from './placed-sensors.ts';

/** A client selects sensors with a subscription, and a wall display with its list of areas. */
export type SensorSelection = Subscription | { areas: string[] };

interface PlacedSensor {
  id: number;
  pointId: number;
  code: string;
  name: string;
  gateway: string | null;
  areaCode: string;
}

export function sensorNodeId(pointId: number): string {
  return `sensor-${pointId}`;
}

/** Finds sensors, always within one company. */
export class SensorDirectory {
  constructor(private readonly queries: Queries) {}

  /** `orDeleted` also finds a deleted sensor whose history is kept. */
  async findId(
    companyId: number,
    key: { code: string } | { nodeId: string },
    orDeleted = false,
  ): Promise<number> {
    const ofCompany = this.queries
      .selectFrom('sensors')
      .select(['id', 'removed'])
      .where('company_id', '=', companyId);
    const query =
      'code' in key
        ? ofCompany.where('code', '=', key.code)
        : ofCompany.where(POINT_ID, '=', Number(/^sensor-(\d{1,9})$/.exec(key.nodeId)?.[1] ?? 0));
    const sensor = await query.executeTakeFirst();
    if (!sensor || (sensor.removed !== null && !orDeleted)) throw notFound('sensor');
    return sensor.id;
  }

  /** A code that no sensor has yet is skipped. */
  async findAll(companyId: number, wanted: SensorSelection): Promise<PlacedSensor[]> {
    const all = placedSensors(this.queries, companyId)
      .select(['id', 'code', 'name', 'gateway', 'area as areaCode', POINT_ID.as('pointId')])
      .where('removed', 'is', null);
    if ('all' in wanted) return all.execute();
    if ('area' in wanted) return all.where('area', '=', wanted.area).execute();
    if ('areas' in wanted) return all.where('area', 'in', wanted.areas).execute();
    const sensors: PlacedSensor[] = [];
    for (const codes of chunkRows(wanted.sensors))
      sensors.push(...(await all.where('code', 'in', codes).execute()));
    return sensors;
  }

  /** Fails with a 404 if the company has no such area. */
  async checkArea(companyId: number, code: string): Promise<void> {
    await findAreaId({ queries: this.queries, companyId }, code);
  }
}
