import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { MEDIA_TYPES } from '../spreadsheets/write-table.ts';

/** Builds a Content-Disposition header, with every special character of the name escaped. */
export function contentDisposition(name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename*=UTF-8''${encoded}`;
}

/** Streams the text as a download, no faster than the client reads it. */
export function sendCsv(
  reply: FastifyReply,
  name: string,
  text: AsyncIterable<string | Buffer>,
): FastifyReply {
  return reply
    .type(MEDIA_TYPES.csv)
    .header('cache-control', 'no-store')
    .header('content-disposition', contentDisposition(name))
    .send(Readable.from(text, { objectMode: false }));
}
