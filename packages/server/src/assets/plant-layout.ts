import { randomUUID } from 'node:crypto';
import type { Queries } from '../platform/database/database.ts';

interface Named {
  code: string;
  name: string;
}

export interface PlantLayout {
  areas: readonly { name: string; gateways: readonly (Named & { sensors: readonly Named[] })[] }[];
}

/** Adds areas with their gateways and sensors to a company that has none of their codes yet. */
export async function addPlantLayout(
  queries: Queries,
  company_id: number,
  { areas }: PlantLayout,
): Promise<void> {
  for (const area of areas) {
    const { id: area_id } = await queries
      .insertInto('areas')
      .values({ company_id, uuid: randomUUID(), name: area.name })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const gateway of area.gateways) {
      const { id: gateway_id } = await queries
        .insertInto('gateways')
        .values({ company_id, area_id, code: gateway.code, name: gateway.name })
        .returning('id')
        .executeTakeFirstOrThrow();
      for (const { code, name } of gateway.sensors) {
        await queries.insertInto('sensors').values({ company_id, gateway_id, code, name }).execute();
      }
    }
  }
}
