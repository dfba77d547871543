import { rejectionsSchema } from '@thrum/protocol';
import type { Database } from '../platform/database/database.ts';
import { callerOf, languageOf, membershipOf, type Api } from '../platform/http/api.ts';
import { listRejections } from './rejections.ts';

interface IngestParts {
  database: Database;
}

export function ingestRoutes(api: Api, { database }: IngestParts): void {
  api.get(
    '/api/v2/rejections',
    { schema: { summary: 'Refused messages, newest first', response: { 200: rejectionsSchema } } },
    (request) =>
      listRejections(
        database.read,
        membershipOf(request).companyId,
        callerOf(request).superadmin,
        languageOf(request),
      ),
  );
}
