import { randomUUID } from 'node:crypto';
import { say } from '@thrum/domain';
import { apiKeySchema, issuedApiKeySchema, newApiKeySchema } from '@thrum/protocol';
import { z } from 'zod';
import { differences, recordAudit } from '../audit.ts';
import { callerOf, membershipOf, type Api } from '../../platform/http/api.ts';
import { hashSecret, newSecret } from '../../platform/secrets.ts';
import { changeAccounts } from '../account-change.ts';
import type { AccountParts } from '../account-parts.ts';
import { ADMIN } from '../route-access.ts';
import { API_KEY_PREFIX } from '../sessions.ts';
import { revocationRoute } from './revocation-route.ts';

export function apiKeyRoutes(api: Api, parts: AccountParts): void {
  api.get(
    '/api/v2/api-keys',
    {
      config: ADMIN,
      schema: {
        summary: "The company's API keys",
        response: { 200: z.object({ keys: z.array(apiKeySchema) }) },
      },
    },
    async (request) => ({
      keys: await parts.database.read
        .selectFrom('api_keys')
        .select(['uuid', 'name', 'role', 'created', 'created_by'])
        .where('company_id', '=', membershipOf(request).companyId)
        .orderBy('id', 'desc')
        .execute(),
    }),
  );

  api.post(
    '/api/v2/api-keys',
    {
      config: ADMIN,
      schema: { summary: 'Make an API key', body: newApiKeySchema, response: { 201: issuedApiKeySchema } },
    },
    async (request, reply) => {
      const { name, role } = request.body;
      const { companyId } = membershipOf(request);
      const token = API_KEY_PREFIX + newSecret(24);
      const key = { uuid: randomUUID(), name, role, created: Date.now(), created_by: callerOf(request).name };
      await changeAccounts(parts, async ({ queries, tell }) => {
        await queries
          .insertInto('api_keys')
          .values({ ...key, company_id: companyId, token_hash: hashSecret(token) })
          .execute();
        const changes = differences({}, { role });
        await recordAudit(queries, companyId, key.created_by, {
          verb: 'create',
          kind: 'api-key',
          name,
          changes,
        });
        tell('members', { companyId });
      });
      return reply.status(201).send({ ...key, token });
    },
  );

  revocationRoute(api, parts, {
    path: '/api/v2/api-keys/:uuid',
    summary: 'Revoke an API key and close its sockets',
    kind: 'api-key',
    thing: say('API key', 'Kunci API', 'API キー'),
    async remove({ queries, tell }, companyId, uuid) {
      const key = await queries
        .deleteFrom('api_keys')
        .where('company_id', '=', companyId)
        .where('uuid', '=', uuid)
        .returning(['id', 'name'])
        .executeTakeFirst();
      if (key) tell('revoked', { apiKeyId: key.id });
      return key;
    },
  });
}
