import { groupBy } from '@thrum/domain';
import type { Latest, LiveStore, LiveValue } from './live-store.ts';

/** Where screens find a sensor. */
export interface Address {
  id: number;
  companyId: number;
  code: string;
  areaCode: string;
}

export interface News {
  latest: (Omit<Latest, 'sensorId'> & Pick<LiveValue, 'renewed'> & { sensor: Address })[];
  backfilled: Address[];
  reshapedCompanies: Iterable<number>;
}

/** Tells the screens what a commit has brought. */
export async function showNews(
  live: LiveStore,
  { latest, backfilled, reshapedCompanies }: News,
): Promise<void> {
  for (const [companyId, readings] of groupBy(latest, ({ sensor }) => sensor.companyId)) {
    const values = readings.map(
      ({ sensor: { id, code, areaCode }, parameter, time, value, freshUntil, renewed }) => {
        return { sensorId: id, code, areaCode, parameter, time, value, freshUntil, renewed };
      },
    );
    await live.publish(companyId, values);
  }
  for (const [companyId, sensors] of groupBy(backfilled, (sensor) => sensor.companyId)) {
    live.announce({
      kind: 'backfill',
      companyId,
      sensors: sensors.map(({ code, areaCode }) => ({ code, areaCode })),
    });
  }
  for (const companyId of reshapedCompanies) live.announce({ kind: 'assets', companyId });
}
