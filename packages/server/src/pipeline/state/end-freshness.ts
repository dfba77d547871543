import { groupBy } from '@thrum/domain';
import { sql } from 'kysely';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import type { Holds } from './holds.ts';
import type { Company, Gateway, Series } from './plant-state.ts';
import type { Plants } from './plants.ts';

function seriesHeardBy(company: Company, gateways: ReadonlySet<Gateway>): Series[] {
  return [...company.sensors.values()]
    .filter(({ gateway, removed }) => gateway && !removed && gateways.has(gateway))
    .flatMap(({ series }) => [...series.values()].filter(({ latestTime }) => latestTime > 0));
}

/**
 * Makes the sensors of these dead gateways stale at once, however slow they are, until their next live readings.
 * The screens hear of it with the next renewals. The function that it returns stores the change in the commit.
 */
export function endFreshness(
  gateways: readonly Gateway[],
  plants: Plants,
  holds: Holds,
): (queries: Queries) => Promise<void> {
  const ended: { series: Series; time: number }[] = [];
  for (const [companyId, dead] of groupBy(gateways, (gateway) => gateway.companyId)) {
    const company = plants.companyWithId(companyId);
    for (const series of company ? seriesHeardBy(company, new Set(dead)) : []) {
      holds.release({ sensor: series.sensor.code, parameter: series.parameter }, company);
      ended.push({ series, time: series.latestTime });
    }
  }

  return async (queries) => {
    for (const some of chunkRows(ended)) {
      const times = some.map(({ series, time }) => sql`when ${sql.lit(series.id)} then ${sql.lit(time)}`);
      const ids = some.map(({ series }) => series.id);
      await queries
        .updateTable('series')
        .set({ stale_reading_time: sql<number>`case id ${sql.join(times, sql` `)} end` })
        .where('id', 'in', ids)
        .execute();
    }
  };
}
