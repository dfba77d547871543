import type { DeclaredParameter } from '@thrum/domain';
import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { monotonicNow } from '../../platform/clock.ts';
import type { Queries } from '../../platform/database/database.ts';
import { placedSensors } from '../../plant/placed-sensors.ts';
import { Hearing } from './hearing.ts';
import {
  areaOf,
  newGateway,
  newSensor,
  NONE_DECLARED,
  type Company,
  type Gateway,
  type Sensor,
  type StoredLatest,
} from './plant-state.ts';
import { linkRoutes, readRoutes } from './routes.ts';
import { readSeries, restoreSeries } from './stored-series.ts';

function byId<Item extends { id: number }>(items: Iterable<Item> = []): Map<number | null, Item> {
  return new Map(Array.from(items, (item) => [item.id, item]));
}

function declaredIn(json: string): Sensor['declared'] {
  if (json === '[]') return NONE_DECLARED;
  return new Map((JSON.parse(json) as DeclaredParameter[]).map(({ name }) => [name.toLowerCase(), name]));
}

export interface Refreshed {
  /** Screens now find these under another code or area. */
  readdressed: Sensor[];
  /** These have just become this node's. */
  adopted: Sensor[];
}

/** The state of every company, in step with its records. */
export class Plants {
  readonly #byKey = new Map<string, Company>();
  #sensors = new Map<number | null, Sensor>();

  constructor(private readonly latestOf: (sensorIds: number[]) => Promise<StoredLatest[]>) {}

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

  /**
   * Reads a company's records again, and keeps what has been learned of its gateways and series. The sensors of the
   * `held` sites are this node's.
   */
  async refresh(queries: Queries, id: number, held: ReadonlySet<number>): Promise<Refreshed> {
    const row = await queries
      .selectFrom('companies')
      .select(['key', 'time_zone'])
      .where('id', '=', id)
      .where('erasing', '=', 0)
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
      .select(['site', 'edge_node', 'mapped', 'battery_unit', 'battery_low'])
      .where('erasing', '=', 0)
      .execute();

    const routeRows = await readRoutes(queries, id);
    const brokers = await queries.selectFrom('brokers').select('id').where('company_id', '=', id).execute();
    // The sensors of a deleted broker are the installation's to miss.
    const siteOf = ({ site }: { site: number }): number =>
      brokers.some((broker) => broker.id === site) ? site : 0;

    const old = this.companyWithId(id);
    const [oldGateways, oldSensors] = [byId(old?.gateways.values()), byId(old?.sensors.values())];
    const isAdopted = (stored: { id: number; site: number }): boolean =>
      held.has(siteOf(stored)) && !oldSensors.get(stored.id)?.isHere;
    // Nothing is changed before the last query has answered, so that a failure can be tried again.
    const seriesOf = await readSeries(queries, sensorRows.filter(isAdopted), this.latestOf);
    if (old) this.#byKey.delete(old.key);
    this.#sensors.clear();
    const refreshed: Refreshed = { readdressed: [], adopted: [] };
    if (!row) return refreshed;

    const gateways = gatewayRows.map((gateway): Gateway => ({
      ...(oldGateways.get(gateway.id) ?? newGateway(id, gateway.code)),
      id: gateway.id,
      areaCode: gateway.area ?? UNASSIGNED_AREA_CODE,
      status: gateway.status,
      clock: gateway.clock,
      useArrivalTime: gateway.use_arrival_time === 1,
    }));
    const gatewayOf = byId(gateways);

    const sensors = sensorRows.map((stored) => {
      const sensor = oldSensors.get(stored.id) ?? newSensor(id, stored.code, null, 0);
      const isElsewhere = sensor.removed || sensor.code !== stored.code || areaOf(sensor) !== stored.area;
      if (isElsewhere && stored.removed === null) refreshed.readdressed.push(sensor);
      const site = siteOf(stored);
      if (!held.has(site)) sensor.series.clear();
      // A replacement may report through any gateway.
      if (sensor.code !== stored.code) sensor.hearing = new Hearing();
      if (isAdopted(stored)) refreshed.adopted.push(restoreSeries(sensor, seriesOf.get(stored.id) ?? []));
      return Object.assign(sensor, {
        id: stored.id,
        code: stored.code,
        gateway: gatewayOf.get(stored.gateway_id) ?? null,
        machineAreaCode: stored.actuator_id === null ? null : stored.area,
        removed: stored.removed !== null,
        intervalMs: stored.interval_ms,
        intervalPinned: stored.interval_pinned === 1,
        declared: declaredIn(stored.parameters),
        site,
        isHere: held.has(site),
        mapped: stored.mapped === 1,
        battery: { unit: stored.battery_unit, low: stored.battery_low },
        edgeNode: stored.edge_node,
      } satisfies Partial<Sensor>);
    });

    for (const sensor of refreshed.adopted) sensor.hearing.takeUp(sensor, monotonicNow());
    const byCode = new Map(sensors.map((sensor) => [sensor.code, sensor]));
    const routes = linkRoutes(routeRows, byId(sensors), byCode);
    const allIgnored = ignored.map(({ code }) => code);

    this.#byKey.set(row.key, {
      id,
      key: row.key,
      timeZone: row.time_zone ?? 'UTC',
      gateways: new Map(gateways.map((gateway) => [gateway.code, gateway])),
      sensors: byCode,
      routes,
      ignored: new Set(allIgnored.filter((code) => !routes.has(code))),
      allIgnored: new Set(allIgnored),
    });
    return refreshed;
  }

  #indexSensors(): void {
    this.#sensors = byId([...this.#byKey.values()].flatMap((company) => [...company.sensors.values()]));
  }
}
