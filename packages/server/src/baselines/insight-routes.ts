import { codeParamsSchema, insightQuerySchema, insightSchema, type Insight } from '@thrum/protocol';
import { markForRelearning, SensorDirectory, type Editor } from '../plant/index.ts';
import { membershipOf, type Api, type Database } from '../platform/index.ts';
import type { InsightQuery } from './read-insight.ts';

export interface InsightDependencies {
  edit: Editor;
  database: Database;
  /** Each node answers for the sensors that it evaluates. */
  readInsights: (query: InsightQuery) => Promise<Insight[]>;
}

export function insightRoutes(api: Api, { database, edit, readInsights }: InsightDependencies): void {
  const sensors = new SensorDirectory(database.read);

  async function insightOf(
    companyId: number,
    sensor: string | undefined,
    learningLimit?: number,
  ): Promise<Insight> {
    const parts = await readInsights({ companyId, sensor });
    return {
      sensors: parts.flatMap((part) => part.sensors),
      learning: parts.flatMap((part) => part.learning).slice(0, learningLimit),
      learning_count: parts.reduce((sum, part) => sum + part.learning_count, 0),
      watched: parts.reduce((sum, part) => sum + part.watched, 0),
    };
  }

  api.get(
    '/api/v2/insight',
    {
      schema: {
        summary: 'The sensors that depart from their baselines, with forecasts and hints',
        querystring: insightQuerySchema,
        response: { 200: insightSchema },
      },
    },
    async (request) => {
      const { companyId } = membershipOf(request);
      const { sensor, learning_limit } = request.query;
      if (sensor !== undefined) await sensors.findId(companyId, { code: sensor });
      return insightOf(companyId, sensor, learning_limit);
    },
  );

  api.post(
    '/api/v2/sensors/:code/relearn',
    {
      config: { access: 'engineer' },
      schema: {
        summary: "Discard a sensor's baselines, so that it learns its present level as normal",
        params: codeParamsSchema,
        response: { 200: insightSchema },
      },
    },
    async (request) => {
      const { code } = request.params;
      await edit(request, async ({ queries, companyId, audit }) => {
        const name = await markForRelearning({ queries, companyId }, code);
        await audit({ verb: 'reset', kind: 'baseline', name });
      });
      return insightOf(membershipOf(request).companyId, code);
    },
  );
}
