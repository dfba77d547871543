import { msg, type Translatable } from '@thrum/domain';
import type { Batch } from './batch.ts';
import { ownerOf } from './hearing.ts';
import type { Holds } from './holds.ts';
import { identify, isSurelyOther, type Delivered, type Identity } from './identify.ts';
import { newGateway, newSensor, type Company, type Gateway, type Sensor } from './plant-state.ts';
import { addRoute, freeCodeFor, routeOf, type Route } from './routes.ts';

const noRoomFor = (code: string, limit: number): Translatable =>
  msg('server-rejections:reading.tooManySensors', { code, max: limit });

/** Finds the gateway and the sensor of each row, and adds those that are new to the batch. */
export class Discovery {
  /** `maxRecords` is of sensors, and of gateways, in one company. */
  constructor(
    private readonly batch: Batch,
    private readonly holds: Holds,
    private readonly maxRecords: number,
  ) {}

  /** Null if the row is not to be kept. */
  sensorFor(company: Company, delivered: Delivered, problems: Translatable[]): Identity | null {
    const { row, sender, arrival } = delivered;
    const route = routeOf(company, row.sensor, sender);
    const known = route?.sensor ?? company.sensors.get(row.sensor);
    if (company.allIgnored.has(known?.code ?? row.sensor)) return null;
    if (!known) {
      const sensor = this.#discoverSensor(company, row.sensor, delivered, problems);
      return sensor && { sensor, finding: 'own' };
    }
    if (known.removed) {
      // A replay is no sign that a deleted sensor is still there.
      if (arrival.retained) return null;
      known.removed = false;
      return { sensor: this.move(known, delivered), finding: 'own' };
    }
    if (arrival.retained || row.isHistorical) return { sensor: known, finding: 'backfill' };

    const identity = identify(company, known, route, delivered);
    if (identity.finding === 'other sensor') return this.#split(company, known, delivered, problems);
    const { sensor } = identity;
    if (sensor !== known) this.#route(company, { ...sender, code: row.sensor, sensor, state: 'apart' });
    return identity;
  }

  /** Gives the row a sensor of its own. Where that may yet prove to be a move, nobody is asked until it is reviewed. */
  #split(company: Company, first: Sensor, delivered: Delivered, problems: Translatable[]): Identity {
    const { row, sender, arrival } = delivered;
    const code = freeCodeFor(company, row.sensor, sender, ownerOf(first));
    const sensor = this.#discoverSensor(company, code, delivered, problems);
    if (!sensor) return { sensor: first, finding: 'same' };
    const state = isSurelyOther(first, delivered) ? 'asking' : 'undecided';
    if (state === 'undecided') sensor.split = { from: first, rowsThen: first.hearing.rows };
    this.#route(company, { ...sender, code: row.sensor, sensor, state });
    // While the two agreed, the second sender may have been the one that vouched for the first's values.
    const { keeper, device = '' } = first.hearing.onChange ?? {};
    for (const series of first.series.values())
      if (keeper && this.holds.has(series))
        this.holds.hold(series, keeper, device, arrival.monotonicArrival, false);
    return { sensor, finding: 'own' };
  }

  move(sensor: Sensor, { gateway, sender: { site, edgeNode } }: Delivered): Sensor {
    this.batch.changed.sensors.add(sensor);
    return Object.assign(sensor, { gateway, site, edgeNode });
  }

  #route(company: Company, route: Route): void {
    addRoute(company.routes, route);
    this.batch.found.routes.push(route);
  }

  gatewayFor(company: Company, code: string, problems: Translatable[]): Gateway | null {
    const known = company.gateways.get(code);
    if (known) return known;
    if (company.gateways.size >= this.maxRecords) {
      problems.push(noRoomFor(code, this.maxRecords));
      return null;
    }
    const gateway = newGateway(company.id, code);
    company.gateways.set(code, gateway);
    this.batch.found.gateways.push(gateway);
    return gateway;
  }

  #discoverSensor(
    company: Company,
    code: string,
    { gateway, sender }: Delivered,
    problems: Translatable[],
  ): Sensor | null {
    if (company.sensors.size >= this.maxRecords) {
      problems.push(noRoomFor(code, this.maxRecords));
      return null;
    }
    const sensor = { ...newSensor(company.id, code, gateway, sender.site), edgeNode: sender.edgeNode };
    company.sensors.set(code, sensor);
    this.batch.found.sensors.push(sensor);
    return sensor;
  }
}
