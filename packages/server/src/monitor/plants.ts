import type { DeclaredParameter } from '@thrum/domain';
import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';
import { placedSensors } from '../platform/database/placed-sensors.ts';
import {
  areaOf,
  newGateway,
  newSensor,
  newSeries,
  NONE_DECLARED,
  type Company,
  type Gateway,
  type Sensor,
  type StoredLatest,
} from './plant-state.ts';

function byId<Item extends { id: number }>(items: Iterable<Item> = []): Map<number | null, Item> {
  return new Map(Array.from(items, (item) => [item.id, item]));
}

function declaredIn(json: string): Sensor['declared'] {
  if (json === '[]') return NONE_DECLARED;
  return new Map((JSON.parse(json) as DeclaredParameter[]).map(({ name }) => [name.toLowerCase(), name]));
}

/** The state of every company, in step with its records. */
export class Plants {
  readonly #byKey = new Map<string, Company>();
  #sensors = new Map<number | null, Sensor>();

  company(key: string): Company | undefined {
    return this.#byKey.get(key);
  }

  companyWithId(id: number): Company | undefined {
    for (const company of this.#byKey.values()) if (company.id === id) return company;
    return undefined;
  }

  companies(): Company[] {
    return [...this.#byKey.values()];
  }

  sensor(id: number): Sensor | undefined {
    if (!this.#sensors.has(id)) this.#indexSensors();
    return this.#sensors.get(id);
  }

  async load(queries: Queries, latest: readonly StoredLatest[]): Promise<void> {
    for (const { id } of await queries.selectFrom('companies').select('id').execute())
      await this.refresh(queries, id);
    this.#indexSensors();
    const latestOf = new Map(latest.map((reading) => [reading.seriesId, reading]));
    for (const { id, sensor_id, parameter, imported_until: importedUntil } of await queries
      .selectFrom('series')
      .selectAll()
      .execute()) {
      const sensor = this.#sensors.get(sensor_id);
      if (!sensor) continue;
      sensor.series.set(parameter, { ...newSeries(sensor, parameter, latestOf.get(id)), id, importedUntil });
      sensor.heardUntil = Math.max(sensor.heardUntil, latestOf.get(id)?.freshUntil ?? 0);
    }
  }

  /**
   * Reads a company's records again, and keeps what has been learned of its gateways and series. Gives the
   * sensors that screens now find under another code or area.
   */
  async refresh(queries: Queries, id: number): Promise<Sensor[]> {
    const row = await queries
      .selectFrom('companies')
      .select(['key', 'time_zone'])
      .where('id', '=', id)
      .executeTakeFirst();
    const ignored = await queries
      .selectFrom('ignored_codes')
      .select('code')
      .where('company_id', '=', id)
      .execute();
    const gatewayRows = await queries
      .selectFrom('gateways')
      .leftJoin('areas', 'areas.id', 'area_id')
      .selectAll('gateways')
      .select('areas.uuid as area')
      .where('gateways.company_id', '=', id)
      .execute();
    const sensorRows = await placedSensors(queries, id)
      .select([
        'id',
        'code',
        'gateway_id',
        'actuator_id',
        'area',
        'removed',
        'interval_ms',
        'interval_pinned',
        'parameters',
      ])
      .select(['mapped', 'battery_unit', 'battery_low'])
      .where('erasing', '=', 0)
      .execute();

    const old = this.companyWithId(id);
    const [oldGateways, oldSensors] = [byId(old?.gateways.values()), byId(old?.sensors.values())];
    if (old) this.#byKey.delete(old.key);
    this.#sensors.clear();
    if (!row) return [];

    const gateways = gatewayRows.map((gateway): Gateway => ({
      ...(oldGateways.get(gateway.id) ?? newGateway(id, gateway.code)),
      id: gateway.id,
      areaCode: gateway.area ?? UNASSIGNED_AREA_CODE,
      status: gateway.status,
      clock: gateway.clock,
      useArrivalTime: gateway.use_arrival_time === 1,
    }));
    const gatewayOf = byId(gateways);

    const readdressed: Sensor[] = [];
    const sensors = sensorRows.map((stored) => {
      const sensor = oldSensors.get(stored.id) ?? newSensor(id, stored.code, null);
      const isElsewhere = sensor.removed || sensor.code !== stored.code || areaOf(sensor) !== stored.area;
      if (isElsewhere && stored.removed === null) readdressed.push(sensor);
      return Object.assign(sensor, {
        id: stored.id,
        code: stored.code,
        gateway: gatewayOf.get(stored.gateway_id) ?? null,
        machineAreaCode: stored.actuator_id === null ? null : stored.area,
        removed: stored.removed !== null,
        intervalMs: stored.interval_ms,
        intervalPinned: stored.interval_pinned === 1,
        declared: declaredIn(stored.parameters),
        mapped: stored.mapped === 1,
        battery: { unit: stored.battery_unit, low: stored.battery_low },
        // A replacement may report through any gateway.
        heardUntil: sensor.code === stored.code ? sensor.heardUntil : 0,
      } satisfies Partial<Sensor>);
    });

    this.#byKey.set(row.key, {
      id,
      key: row.key,
      timeZone: row.time_zone ?? 'UTC',
      gateways: new Map(gateways.map((gateway) => [gateway.code, gateway])),
      sensors: new Map(sensors.map((sensor) => [sensor.code, sensor])),
      ignored: new Set(ignored.map(({ code }) => code)),
    });
    return readdressed;
  }

  #indexSensors(): void {
    this.#sensors = byId([...this.#byKey.values()].flatMap((company) => [...company.sensors.values()]));
  }
}
