import { credentialSchema, credentialsSchema, newCredentialSchema, uuidParamsSchema } from '@thrum/protocol';
import { z } from 'zod';
import { recordAudit } from '../../platform/audit.ts';
import type { Database } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/api-error.ts';
import { callerOf, membershipOf, type Api } from '../../platform/http/api.ts';
import { issueCredential } from './credentials.ts';

interface CredentialParts {
  database: Database;
  /** Null when gateways publish to an outside broker. */
  embeddedPort: number | null;
  syncBrokers: () => Promise<void>;
}

export function credentialRoutes(api: Api, { database, embeddedPort, syncBrokers }: CredentialParts): void {
  const config = { access: 'engineer' } as const;

  api.post(
    '/api/v2/gateway-credentials',
    {
      config,
      schema: {
        summary: 'Make a credential for the embedded broker; its password is shown only here',
        body: newCredentialSchema,
        response: { 201: credentialSchema },
      },
    },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      const credential = await database.write.transaction().execute(async (queries) => {
        await recordAudit(queries, companyId, callerOf(request).name, {
          verb: 'create',
          kind: 'credential',
          name: request.body.name,
        });
        return issueCredential(queries, companyId, request.body);
      });
      return reply
        .status(201)
        .send({
          ...credential,
          broker: {
            embedded: embeddedPort !== null,
            port: embeddedPort,
            tls_port: null,
            provisioned: embeddedPort !== null,
            one_connection: false,
          },
        });
    },
  );

  api.get(
    '/api/v2/gateway-credentials',
    {
      config,
      schema: { summary: 'The gateway credentials, newest first', response: { 200: credentialsSchema } },
    },
    async (request) => ({
      credentials: await database.read
        .selectFrom('gateway_credentials')
        .select(['uuid as id', 'name', 'username', 'gateway_code as gateway', 'created'])
        .where('company_id', '=', membershipOf(request).companyId)
        .orderBy('gateway_credentials.id', 'desc')
        .execute(),
    }),
  );

  api.delete(
    '/api/v2/gateway-credentials/:uuid',
    {
      config,
      schema: {
        summary: 'Revoke a credential and close its connections',
        params: uuidParamsSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      await database.write.transaction().execute(async (queries) => {
        const own = queries.deleteFrom('gateway_credentials').where('company_id', '=', companyId);
        const revoked = await own
          .where('uuid', '=', request.params.uuid)
          .returning('name')
          .executeTakeFirst();
        if (!revoked) throw notFound('credential');
        await recordAudit(queries, companyId, callerOf(request).name, {
          verb: 'delete',
          kind: 'credential',
          ...revoked,
        });
      });
      await syncBrokers();
      return reply.status(204).send(null);
    },
  );
}
