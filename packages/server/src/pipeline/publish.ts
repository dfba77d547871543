// The last stage: tells the screens what has been stored.
import { groupBy } from '@thrum/domain';
import type { Decided } from './judgement.ts';
import type { LiveStore, LiveValue } from '../live/live-store.ts';
import type { Judged } from './state/batch.ts';
import { areaOf, type Sensor } from './state/plant-state.ts';

type Shown = Pick<
  Judged,
  'series' | 'time' | 'value' | 'freshUntil' | 'isLatest' | 'renewed' | 'replaces' | 'stillFreshUntil'
>;

async function publish(live: LiveStore, readings: readonly Shown[]): Promise<void> {
  const byCompany = new Map<number, LiveValue[]>();
  for (const { series, time, value, freshUntil, stillFreshUntil, isLatest, renewed, replaces } of readings) {
    if (!isLatest) continue;
    const { sensor, parameter } = series;
    let values = byCompany.get(sensor.companyId);
    if (!values) byCompany.set(sensor.companyId, (values = []));
    values.push({
      sensorId: sensor.id,
      code: sensor.code,
      areaCode: areaOf(sensor),
      parameter,
      time,
      value,
      freshUntil: stillFreshUntil ?? freshUntil,
      renewed,
      learning: series.intervalMs === null || undefined,
      replaces: replaces && true,
    });
  }
  for (const [companyId, values] of byCompany) await live.publish(companyId, values);
}

export async function showCommit(live: LiveStore, { batch, alarms, renewals = [] }: Decided): Promise<void> {
  await publish(live, batch.readings);
  await publish(live, renewals);
  for (const [companyId, backfilled] of groupBy(batch.backfilled, (sensor) => sensor.companyId)) {
    const sensors = backfilled.map((sensor) => ({
      id: sensor.id,
      code: sensor.code,
      areaCode: areaOf(sensor),
    }));
    live.publishEvent({ kind: 'backfill', companyId, sensors });
  }
  for (const companyId of batch.reshapedCompanies) live.publishEvent({ kind: 'assets', companyId });
  const announced = alarms.filter(({ update }) => update !== 'quiet');
  for (const companyId of new Set(announced.map((change) => change.companyId)))
    live.publishEvent({ kind: 'alarms', whose: { companyId } });
}

/** As no new readings, since most screens have had them. */
export function showLatest(live: LiveStore, sensors: readonly Sensor[]): Promise<void> {
  const all = sensors.flatMap((sensor) => (sensor.removed ? [] : [...sensor.series.values()]));
  return publish(
    live,
    all.map((series) => {
      const { latestTime: time, latestValue: value, freshUntil } = series;
      return { series, time, value, freshUntil, isLatest: time > 0, renewed: true };
    }),
  );
}

/** A sensor with a new code or area has its latest values sent again, for the screens that now want it. */
export async function showRecords(
  live: LiveStore,
  companyId: number,
  readdressed: readonly Sensor[],
): Promise<void> {
  const sensors = new Map(readdressed.map((sensor) => [sensor.id, sensor]));
  const values = (await live.latest([...sensors.keys()])).flatMap((latest) => {
    const sensor = sensors.get(latest.sensorId);
    return sensor ? { ...latest, code: sensor.code, areaCode: areaOf(sensor) } : [];
  });
  if (values.length > 0) await live.publish(companyId, values);
  showChange(live, companyId);
}

/** Has a company's screens read its records and alarms again. */
export function showChange(live: LiveStore, companyId: number): void {
  live.publishEvent({ kind: 'assets', companyId });
  live.publishEvent({ kind: 'alarms', whose: { companyId } });
}
