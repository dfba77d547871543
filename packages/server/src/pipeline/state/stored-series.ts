import { groupBy, type Parameter } from '@thrum/domain';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import { newSeries, type Sensor, type StoredLatest } from './plant-state.ts';

interface StoredSeries {
  id: number;
  sensorId: number;
  parameter: Parameter;
  importedUntil: number;
  latest: StoredLatest | undefined;
}

/** By sensor id. */
export async function readSeries(
  queries: Queries,
  sensors: { id: number }[],
  latestOf: (sensorIds: number[]) => Promise<StoredLatest[]>,
): Promise<Map<number, StoredSeries[]>> {
  const rows = [];
  for (const ids of chunkRows(sensors.map(({ id }) => id))) {
    const columns = ['id', 'sensor_id as sensorId', 'parameter', 'imported_until as importedUntil'] as const;
    rows.push(
      ...(await queries.selectFrom('series').select(columns).where('sensor_id', 'in', ids).execute()),
    );
  }
  const readings = await latestOf([...new Set(rows.map(({ sensorId }) => sensorId))]);
  const latest = new Map(readings.map((reading) => [reading.seriesId, reading]));
  return groupBy(
    rows.map((row) => ({ ...row, latest: latest.get(row.id) })),
    ({ sensorId }) => sensorId,
  );
}

/** A series that this node has begun to hear stays the same object, since a Sparkplug node may vouch for it. */
export function restoreSeries(sensor: Sensor, stored: StoredSeries[]): Sensor {
  for (const { id, parameter, importedUntil, latest } of stored) {
    const series = { ...newSeries(sensor, parameter, latest), id, importedUntil };
    sensor.series.set(parameter, Object.assign(sensor.series.get(parameter) ?? series, series));
  }
  return sensor;
}
