import { planTrend, toParameter } from '@thrum/domain';
import {
  codeParamsSchema,
  readingsQuerySchema,
  readingsSchema,
  trendQuerySchema,
  trendSchema,
} from '@thrum/protocol';
import type { Database } from '../platform/database/database.ts';
import { membershipOf, type Api } from '../platform/http/api.ts';
import { readReadings } from './read-readings.ts';
import { readTrend } from './read-trend.ts';

export interface Sensors {
  /** Fails with a 404 if the company has no such sensor. */
  idOf(companyId: number, key: { code: string }, orDeleted: boolean): Promise<number>;
}

export function historyRoutes(api: Api, database: Database, sensors: Sensors): void {
  api.get(
    '/api/v2/sensors/:code/readings',
    {
      schema: {
        summary: "A sensor's raw readings",
        params: codeParamsSchema,
        querystring: readingsQuerySchema,
        response: { 200: readingsSchema },
      },
    },
    async (request) => {
      const { data_index, from, to, limit, order } = request.query;
      const sensorId = await sensors.idOf(membershipOf(request).companyId, request.params, true);
      return readReadings(database, { sensorId, parameter: toParameter(data_index), from, to }, limit, order);
    },
  );

  api.get(
    '/api/v2/sensors/:code/trend',
    {
      schema: {
        summary: "A sensor's readings as minimum, maximum and mean over equal stretches",
        params: codeParamsSchema,
        querystring: trendQuerySchema,
        response: { 200: trendSchema },
      },
    },
    async (request) => {
      const { data_index, from, to, points } = request.query;
      const sensorId = await sensors.idOf(membershipOf(request).companyId, request.params, true);
      const key = { sensorId, parameter: toParameter(data_index) };
      return { points: await readTrend(database, key, planTrend(from, to, points)) };
    },
  );
}
