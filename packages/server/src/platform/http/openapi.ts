import swagger from '@fastify/swagger';
import { errorSchema, expectedSchema } from '@thrum/protocol';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { VERSION } from '../version.ts';
import type { Api } from './api.ts';

/** Describes the routes that are added after it, from their own schemas. */
export async function describeApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Thrum',
        version: VERSION,
        description:
          'Times are Unix milliseconds. A member of several companies picks one with X-Company-Key.',
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) => {
      const body = (route.schema as { body?: unknown } | undefined)?.body;
      const schema = {
        ...route.schema,
        ...(route.route.config?.editable &&
          body instanceof z.ZodObject && { body: body.safeExtend({ expected: expectedSchema.optional() }) }),
        ...(route.route.config?.upload && { consumes: ['multipart/form-data', 'application/json'] }),
        'x-access': route.route.config?.access ?? 'viewer',
        security: route.route.config?.access === 'public' ? [] : [{ token: [] }],
        response: { ...(route.schema as { response?: object } | undefined)?.response, default: errorSchema },
      };
      return jsonSchemaTransform({ ...route, schema });
    },
    transformObject: jsonSchemaTransformObject,
  });

  api.get('/api/openapi.json', { config: { access: 'user' }, schema: { hide: true } }, () => api.swagger());
}
