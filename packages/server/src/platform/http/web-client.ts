import { join, sep } from 'node:path';
import serveStatic from '@fastify/static';
import { notFound } from './api-error.ts';
import type { Api } from './api.ts';

/** The links in account mail are pages, although they stand under /api. */
const MAIL_LINK = /^\/api\/v1\/(reset-password|verify-email)\/[^/]+\/[^/]+/;
/** The wall has a page of its own, which loads none of the rest. */
const WALL = /^\/wall\/?(\?|$)/;
const NOT_A_PAGE = /^\/(api|data|assets|socket\.io|metrics)([/?]|$)/;

/** Serves the built client from `folder`, if there is one. Every path that the client routes gets its page. */
export async function serveWebClient(api: Api, folder: string | undefined): Promise<void> {
  if (folder) {
    await api.register(serveStatic, {
      root: folder,
      serve: false,
      cacheControl: false,
      setHeaders: (response, file) => {
        // Only files with a hash in their name may be cached, or an upgrade would not reach the screens.
        const hashed = file.startsWith(join(folder, 'assets') + sep);
        response.setHeader('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
    const open = { config: { access: 'public' }, schema: { hide: true } } as const;
    api.get<{ Params: { file: string } }>('/assets/:file', open, (request, reply) =>
      reply.sendFile(request.params.file, join(folder, 'assets')),
    );
    api.get<{ Params: { file: string } }>('/:file(^[\\w-]+\\.\\w+$)', open, (request, reply) =>
      reply.sendFile(request.params.file),
    );
  }

  api.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) &&
      (MAIL_LINK.test(request.url) || !NOT_A_PAGE.test(request.url));
    if (folder && isPage) return reply.sendFile(WALL.test(request.url) ? 'wall.html' : 'index.html');
    throw notFound('route');
  });
}
