import multipart from '@fastify/multipart';
import { msg } from '@thrum/domain';
import { MAX_PICTURE_BYTES } from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { ApiError, invalidField } from './api-error.ts';
import type { Api } from './api.ts';

export interface Upload {
  field: string;
  name: string;
  bytes: Buffer;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** This describes the one file that the route takes. Without it the route takes no multipart body. */
    upload?: { field: string; maxBytes: number };
  }
  interface FastifyRequest {
    upload: Upload | undefined;
  }
}

export const LOGO_UPLOAD = { field: 'logo', maxBytes: MAX_PICTURE_BYTES };

async function readParts(
  request: FastifyRequest,
  { field, maxBytes }: { field: string; maxBytes: number },
): Promise<void> {
  const fields = new Map<string, unknown>();
  const limits = { fileSize: maxBytes, files: 1, fields: 64, fieldSize: 64 * 1024 };
  for await (const part of request.parts({ limits })) {
    if (part.type === 'field') {
      if (part.valueTruncated) throw invalidField(part.fieldname, msg('server-errors:upload.fieldTooLong'));
      // A list may come as one field for each item.
      fields.set(
        part.fieldname,
        fields.has(part.fieldname) ? [fields.get(part.fieldname), part.value].flat() : part.value,
      );
      continue;
    }
    const bytes = Buffer.concat(await part.file.toArray());
    if (part.file.truncated) {
      const size = `${maxBytes / 1024 / 1024} MB`;
      const text = msg('server-errors:upload.fileTooLarge', { size });
      throw new ApiError(413, 'too_large', text, { [field]: text });
    }
    // A form sends an empty file when none was chosen.
    if (bytes.length === 0) continue;
    if (part.fieldname !== field) {
      throw invalidField(part.fieldname, msg('server-errors:upload.wrongField', { field }));
    }
    const name = Array.from((part.filename || field).replace(/[\p{Cc}\p{Cs}]/gu, ''))
      .slice(0, 200)
      .join('');
    request.upload = { field, name, bytes };
  }
  request.body = Object.fromEntries(fields);
}

/** Turns a multipart body into the route's usual body and `request.upload`, before it is validated. */
export async function acceptUploads(api: Api): Promise<void> {
  await api.register(multipart, { throwFileSizeLimit: false });
  api.decorateRequest('upload', undefined);
  api.addHook('preValidation', async (request) => {
    const { upload } = request.routeOptions.config;
    if (!request.isMultipart()) return;
    if (!upload) {
      if (request.routeOptions.schema?.body)
        throw new ApiError(415, 'invalid_input', msg('server-errors:upload.jsonOnly'));
      return;
    }
    await readParts(request, upload).catch((error: unknown) => {
      if (error instanceof ApiError) throw error;
      throw new ApiError(400, 'invalid_input', msg('server-errors:upload.unreadableForm'));
    });
  });
}
