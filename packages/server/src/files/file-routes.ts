import { uuidParamsSchema } from '@thrum/protocol';
import type { FastifyReply } from 'fastify';
import { callerOf, contentDisposition, notFound, type Api, type Database } from '../platform/index.ts';

interface StoredFile {
  name: string;
  media_type: string;
  bytes: Uint8Array;
}

/** Sends the file as a sandboxed download, so that nothing in a user's file can run on Thrum's origin. */
export function sendFile(reply: FastifyReply, { name, media_type, bytes }: StoredFile): FastifyReply {
  return reply
    .type(media_type)
    .header('content-disposition', contentDisposition(name))
    .header('content-security-policy', "sandbox; default-src 'none'")
    .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
}

export function fileRoutes(api: Api, { database }: { database: Database }): void {
  api.get(
    '/api/v2/files/:uuid',
    {
      config: { access: 'user' },
      schema: { summary: 'An uploaded picture or datasheet', params: uuidParamsSchema },
    },
    async (request, reply) => {
      const { userId, memberships } = callerOf(request);
      const file = await database.read
        .selectFrom('files')
        .selectAll()
        .where('uuid', '=', request.params.uuid)
        .executeTakeFirst();
      const isOwn = file?.user_id
        ? file.user_id === userId
        : memberships.some(({ companyId }) => companyId === file?.company_id);
      if (!file || !isOwn) throw notFound('file');
      return sendFile(reply, file);
    },
  );
}
