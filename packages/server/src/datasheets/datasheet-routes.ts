import {
  datasheetChangeSchema,
  datasheetInputSchema,
  datasheetSchema,
  MAX_DATASHEET_BYTES,
  uuidParamsSchema,
} from '@thrum/protocol';
import { z } from 'zod';
import { readScope, type PlantDependencies } from '../plant/index.ts';
import { readForEdit, type Api } from '../platform/index.ts';
import { attachDatasheet, deleteDatasheet, renameDatasheet } from './change-datasheets.ts';
import { publicMachineRoutes } from './public-machine-routes.ts';
import { readDatasheet, readDatasheets } from './read-datasheets.ts';

const ALL = '/api/v2/datasheets';
const ONE = `${ALL}/:uuid`;
const config = { access: 'engineer' } as const;
const params = uuidParamsSchema;

export function datasheetRoutes(api: Api, { database, edit }: PlantDependencies): void {
  api.get(
    ALL,
    {
      schema: {
        summary: "The company's datasheets, newest first",
        response: { 200: z.array(datasheetSchema) },
      },
    },
    (request) => readDatasheets(readScope(database, request)),
  );

  api.get(
    ONE,
    { schema: { summary: 'One datasheet', params, response: { 200: datasheetSchema } } },
    (request) => readDatasheet(readScope(database, request), request.params.uuid),
  );

  api.post(
    ALL,
    {
      config: { ...config, upload: { field: 'file', maxBytes: MAX_DATASHEET_BYTES } },
      schema: {
        summary: 'Attach a PDF or a picture, sent as the multipart field file, to a machine or a sensor',
        body: datasheetInputSchema,
        response: { 201: datasheetSchema },
      },
    },
    async (request, reply) =>
      reply
        .status(201)
        .send(await edit(request, (scope) => attachDatasheet(scope, request.body, request.upload))),
  );

  api.patch(
    ONE,
    {
      config: { ...config, editable: true },
      schema: {
        summary: 'Rename a datasheet',
        params,
        body: datasheetChangeSchema,
        response: { 200: datasheetSchema },
      },
    },
    (request) =>
      edit(request, async (scope) =>
        renameDatasheet(
          scope,
          await readForEdit(request, scope.queries, () => readDatasheet(scope, request.params.uuid)),
          request.body.name,
        ),
      ),
  );

  api.delete(
    ONE,
    { config, schema: { summary: 'Delete a datasheet', params, response: { 204: z.null() } } },
    async (request, reply) => {
      await edit(request, (scope) => deleteDatasheet(scope, request.params.uuid));
      return reply.status(204).send(null);
    },
  );

  publicMachineRoutes(api, database.read);
}
