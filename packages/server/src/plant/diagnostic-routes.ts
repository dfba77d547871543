// How the gateways and sensors themselves are doing, apart from the machines that they watch.
import { isLowBattery, lowBatteryBelow, messagesAMinute } from '@thrum/domain';
import {
  batteriesSchema,
  codeParamsSchema,
  gatewayTrafficListSchema,
  gatewayTrafficSchema,
  type GatewayTraffic,
  type LowBatteries,
} from '@thrum/protocol';
import type { Database } from '../platform/database/database.ts';
import { placedSensors } from './placed-sensors.ts';
import { notFound } from '../platform/http/api-error.ts';
import { membershipOf, type Api } from '../platform/http/api.ts';
import type { Scope } from './edit.ts';
import { readGateways } from './read-plant.ts';
import { declaredParameters, type LatestOf } from './read-records.ts';

async function readTraffic(scope: Scope): Promise<GatewayTraffic[]> {
  const { queries, companyId } = scope;
  const tallies = await queries
    .selectFrom('gateway_traffic')
    .innerJoin('gateways', 'gateways.id', 'gateway_id')
    .selectAll('gateway_traffic')
    .where('company_id', '=', companyId)
    .execute();
  const counts = await queries
    .selectFrom('sensors')
    .select(({ fn }) => ['gateway_id', fn.countAll<number>().as('count')])
    .where('company_id', '=', companyId)
    .where('removed', 'is', null)
    .groupBy('gateway_id')
    .execute();
  const tallyOf = new Map(tallies.map((tally) => [tally.gateway_id, tally]));
  const countOf = new Map(counts.map(({ gateway_id, count }) => [gateway_id, count]));
  return (await readGateways(scope)).map((gateway) => {
    const tally = tallyOf.get(gateway.id);
    return {
      ...gateway,
      sensors: countOf.get(gateway.id) ?? 0,
      rate: tally
        ? messagesAMinute(
            { count: tally.counted, since: tally.counted_since, last: tally.last_seen },
            Date.now(),
          )
        : 0,
      last_seen: tally?.last_seen ?? null,
      clock_error_ms: tally?.clock_error_ms ?? null,
      rejected: tally?.rejected ?? 0,
    };
  });
}

async function readLowBatteries(
  { queries, companyId }: Scope,
  latestOf: LatestOf,
): Promise<LowBatteries['sensors']> {
  const sensors = await placedSensors(queries, companyId)
    .select(['id', 'code', 'name', 'gateway', 'battery_unit', 'battery_low', 'parameters'])
    .where('removed', 'is', null)
    .where('id', 'in', queries.selectFrom('series').select('sensor_id').where('parameter', '=', 'battery'))
    .execute();
  const latest = new Map(
    (await latestOf(sensors.map(({ id }) => id))).map((one) => [`${one.sensorId} ${one.parameter}`, one]),
  );
  const low = sensors.flatMap(({ id, code, name, gateway, battery_unit, battery_low, parameters }) => {
    const declared = declaredParameters(parameters).find((one) => one.name.toLowerCase() === 'battery');
    const battery = { unit: declared?.unit === 'V' ? 'V' : battery_unit, low: battery_low } as const;
    const reading = latest.get(`${id} battery`);
    if (!reading || !isLowBattery(reading.value, battery)) return [];
    const signal = latest.get(`${id} signal`)?.value ?? null;
    const { value, time } = reading;
    return {
      code,
      name,
      gateway,
      battery: value,
      unit: battery.unit,
      low_below: lowBatteryBelow(battery),
      signal,
      time,
    };
  });
  return low.sort((a, b) => a.battery / a.low_below - b.battery / b.low_below);
}

export function diagnosticRoutes(api: Api, database: Database, latestOf: LatestOf): void {
  const trafficOf = (companyId: number): Promise<GatewayTraffic[]> =>
    readTraffic({ queries: database.read, companyId });

  api.get(
    '/api/v2/gateways',
    { schema: { summary: 'The gateways, with their traffic', response: { 200: gatewayTrafficListSchema } } },
    async (request) => ({ gateways: await trafficOf(membershipOf(request).companyId) }),
  );

  api.get(
    '/api/v2/gateways/:code',
    {
      schema: {
        summary: 'A gateway, with its traffic',
        params: codeParamsSchema,
        response: { 200: gatewayTrafficSchema },
      },
    },
    async (request) => {
      const gateway = (await trafficOf(membershipOf(request).companyId)).find(
        ({ code }) => code === request.params.code,
      );
      if (!gateway) throw notFound('gateway');
      return gateway;
    },
  );

  api.get(
    '/api/v2/low-batteries',
    {
      schema: {
        summary: 'The sensors whose battery is low, lowest first',
        response: { 200: batteriesSchema },
      },
    },
    async (request) => ({
      sensors: await readLowBatteries(
        { queries: database.read, companyId: membershipOf(request).companyId },
        latestOf,
      ),
    }),
  );
}
