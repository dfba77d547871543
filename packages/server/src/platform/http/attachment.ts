import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { MEDIA_TYPES } from '../spreadsheets/write-table.ts';

/** A Content-Disposition header, in which no character of the name can mean anything. */
export function attachmentNamed(name: string): string {
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename*=UTF-8''${encoded}`;
}

/** As a download, written as fast as it is read. */
export function sendCsv(
  reply: FastifyReply,
  name: string,
  text: AsyncIterable<string | Buffer>,
): FastifyReply {
  return reply
    .type(MEDIA_TYPES.csv)
    .header('cache-control', 'no-store')
    .header('content-disposition', attachmentNamed(name))
    .send(Readable.from(text, { objectMode: false }));
}
