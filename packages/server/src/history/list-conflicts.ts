// A conflict with a series' latest reading is listed on arrival. One with an older reading shows only at the fold.
import { toDataIndex } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import { conflictReason } from './conflict-reason.ts';
import type { BucketMerge } from './merge-buckets.ts';
import { saveRejections, type Rejection } from './save-rejections.ts';

/** The message itself is gone by now, so each rejection shows the sensor's code and the reading in its place. */
export async function listConflicts(
  queries: Queries,
  conflicting: BucketMerge[],
  now: number,
): Promise<void> {
  if (conflicting.length === 0) return;
  const rows = await queries
    .selectFrom('series')
    .innerJoin('sensors', 'sensors.id', 'series.sensor_id')
    .leftJoin('gateways', 'gateways.id', 'sensors.gateway_id')
    .select(['series.id', 'series.company_id', 'parameter', 'sensors.code', 'gateways.code as gateway'])
    .where('series.id', 'in', [...new Set(conflicting.map(({ seriesId }) => seriesId))])
    .execute();
  const seriesWithId = new Map(rows.map((row) => [row.id, row]));

  const rejections = conflicting.flatMap(({ seriesId, conflicts }): Rejection[] => {
    const series = seriesWithId.get(seriesId);
    if (!series) return [];
    const { company_id: companyId, gateway, code, parameter } = series;
    return conflicts.map(({ time, existing, incoming }) => {
      const payload = Buffer.from(JSON.stringify({ time, [toDataIndex(parameter)]: incoming }));
      const problems = [conflictReason(code, parameter, time, existing, incoming)];
      return { companyId, gateway, message: { topic: code, payload, arrival: now }, problems };
    });
  });
  await saveRejections(queries, rejections);
}
