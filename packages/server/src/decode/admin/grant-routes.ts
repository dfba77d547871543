import {
  grantSchema,
  grantsSchema,
  newGrantSchema,
  uuidParamsSchema,
  type TopicGrant,
} from '@thrum/protocol';
import { z } from 'zod';
import { recordAudit, type AuditAction } from '../../accounts/index.ts';
import { callerOf, membershipOf, notFound, type Api, type Queries } from '../../platform/index.ts';
import { ensureGrant } from './grants.ts';
import type { DecodeRouteDependencies } from './mapping-routes.ts';

async function readGrants(queries: Queries): Promise<(TopicGrant & { companyId: number })[]> {
  return queries
    .selectFrom('topic_grants')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['topic_grants.uuid as id', 'topic', 'key as company', 'created', 'company_id as companyId'])
    .orderBy('topic_grants.id')
    .execute();
}

export function grantRoutes(api: Api, dependencies: DecodeRouteDependencies): void {
  const { database, changePlant, syncBrokers } = dependencies;
  const config = { access: 'superadmin' } as const;
  async function findGrant(uuid: string): Promise<TopicGrant & { companyId: number }> {
    const grant = (await readGrants(database.read)).find(({ id }) => id === uuid);
    if (!grant) throw notFound('grant');
    return grant;
  }

  api.get(
    '/api/v2/topic-grants',
    {
      config: { access: 'engineer' },
      schema: { summary: "The company's topics on a shared outside broker", response: { 200: grantsSchema } },
    },
    async (request) => ({
      shared: dependencies.config.mqttUrl !== undefined,
      grants: (await readGrants(database.read)).filter(
        ({ companyId }) => companyId === membershipOf(request).companyId,
      ),
    }),
  );

  api.post(
    '/api/v2/topic-grants',
    {
      config,
      schema: {
        summary: 'Give a company a topic filter on the shared outside broker',
        body: newGrantSchema,
        response: { 201: grantSchema },
      },
    },
    async (request, reply) => {
      const { topic, company } = request.body;
      const found = await database.read
        .selectFrom('companies')
        .select('id')
        .where('key', '=', company)
        .where('erasing', '=', 0)
        .executeTakeFirst();
      if (!found) throw notFound('company');
      const uuid = await changePlant(found.id, (queries) => {
        const audit = (deed: AuditAction): Promise<void> =>
          recordAudit(queries, found.id, callerOf(request).name, deed);
        return ensureGrant({ queries, companyId: found.id, audit }, topic, {
          isSuperadmin: true,
          isForWatch: false,
        });
      });
      await syncBrokers();
      return reply.status(201).send(await findGrant(uuid));
    },
  );

  api.delete(
    '/api/v2/topic-grants/:uuid',
    {
      config,
      schema: {
        summary: 'Revoke a grant; the mappings that need it stop reading',
        params: uuidParamsSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      const { id, companyId, topic } = await findGrant(request.params.uuid);
      await changePlant(companyId, async (queries) => {
        await queries.deleteFrom('topic_grants').where('uuid', '=', id).execute();
        await recordAudit(queries, companyId, callerOf(request).name, {
          verb: 'delete',
          kind: 'topic-grant',
          name: topic,
        });
      });
      await syncBrokers();
      return reply.status(204).send(null);
    },
  );
}
