import { randomUUID } from 'node:crypto';
import {
  catalogueSchema,
  productInputSchema,
  productSchema,
  uuidParamsSchema,
  type Product,
} from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { diffFields, recordAudit, type AuditAction } from '../accounts/index.ts';
import { callerOf, notFound, readForEdit, type Api, type Database, type Queries } from '../platform/index.ts';

const COLUMNS = productSchema.keyof().options;

async function findProduct(queries: Queries, uuid: string): Promise<Product> {
  const product = await queries
    .selectFrom('products')
    .select(COLUMNS)
    .where('uuid', '=', uuid)
    .executeTakeFirst();
  if (!product) throw notFound('product');
  return product;
}

export function catalogueRoutes(api: Api, { database }: { database: Database }): void {
  const config = { access: 'superadmin' } as const;

  const audited = (
    request: Pick<FastifyRequest, 'caller'>,
    work: (queries: Queries) => Promise<Omit<AuditAction, 'kind'>>,
  ): Promise<void> =>
    database.write.transaction().execute(async (queries) => {
      await recordAudit(queries, null, callerOf(request).name, { kind: 'product', ...(await work(queries)) });
    });

  api.get(
    '/api/v2/public/products',
    {
      config: { access: 'public' },
      schema: { summary: "The store's catalogue, oldest first", response: { 200: catalogueSchema } },
    },
    async () => ({
      products: await database.read.selectFrom('products').select(COLUMNS).orderBy('id').execute(),
    }),
  );

  api.post(
    '/api/v2/products',
    {
      config,
      schema: {
        summary: 'Add a product to the store',
        body: productInputSchema,
        response: { 201: productSchema },
      },
    },
    async (request, reply) => {
      const product = { ...request.body, uuid: randomUUID() };
      await audited(request, async (queries) => {
        await queries.insertInto('products').values(product).execute();
        return { verb: 'create', name: product.name };
      });
      return reply.status(201).send(product);
    },
  );

  api.put(
    '/api/v2/products/:uuid',
    {
      config: { ...config, editable: true },
      schema: {
        summary: "Replace a product's details",
        params: uuidParamsSchema,
        body: productInputSchema,
        response: { 200: productSchema },
      },
    },
    async (request) => {
      const after = { ...request.body, uuid: request.params.uuid };
      await audited(request, async (queries) => {
        const before = await readForEdit(request, queries, () => findProduct(queries, after.uuid));
        await queries.updateTable('products').set(request.body).where('uuid', '=', after.uuid).execute();
        return { verb: 'update', name: after.name, changes: diffFields(before, after) };
      });
      return after;
    },
  );

  api.delete(
    '/api/v2/products/:uuid',
    {
      config,
      schema: {
        summary: 'Take a product out of the store',
        params: uuidParamsSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await audited(request, async (queries) => {
        const { uuid, name } = await findProduct(queries, request.params.uuid);
        await queries.deleteFrom('products').where('uuid', '=', uuid).execute();
        return { verb: 'delete', name };
      });
      return reply.status(204).send(null);
    },
  );
}
