import { credentialSchema, newCredentialSchema, rejectionsSchema } from '@thrum/protocol';
import type { Database } from '../platform/database/database.ts';
import { callerOf, membershipOf, type Api } from '../platform/http/api.ts';
import { issueCredential } from './credentials.ts';
import { listRejections } from './rejections.ts';

/** `embeddedPort` is null when gateways publish to an outside broker. */
export function ingestRoutes(api: Api, database: Database, embeddedPort: number | null): void {
  api.post(
    '/api/v2/gateway-credentials',
    {
      config: { access: 'engineer' },
      schema: {
        summary: 'Make a credential for the embedded broker; its password is shown only here',
        body: newCredentialSchema,
        response: { 201: credentialSchema },
      },
    },
    async (request, reply) => {
      const credential = await issueCredential(database, membershipOf(request).companyId, request.body);
      return reply
        .status(201)
        .send({ ...credential, broker: { embedded: embeddedPort !== null, port: embeddedPort } });
    },
  );

  api.get(
    '/api/v2/rejections',
    { schema: { summary: 'Refused messages, newest first', response: { 200: rejectionsSchema } } },
    (request) => listRejections(database.read, membershipOf(request).companyId, callerOf(request).superadmin),
  );
}
