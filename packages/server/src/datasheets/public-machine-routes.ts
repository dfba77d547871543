import { publicDatasheetParamsSchema, publicMachineSchema, uuidParamsSchema } from '@thrum/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sendFile } from '../files/index.ts';
import { notFound, type Api, type Queries } from '../platform/index.ts';

const MACHINES = '/api/v2/public/machines';

const open = {
  config: { access: 'public' },
  // No cache or search engine may keep the page, because the machine can be made private again.
  onRequest(_request: FastifyRequest, reply: FastifyReply, done: () => void): void {
    void reply.header('cache-control', 'no-store').header('x-robots-tag', 'noindex');
    done();
  },
} as const;

/**
 * Anyone who scans a public machine's label can call these routes. A private machine looks like one that does not
 * exist.
 */
export function publicMachineRoutes(api: Api, queries: Queries): void {
  const publicMachines = queries.selectFrom('devices').where('is_public', '=', 1);
  const datasheets = queries.selectFrom('files').where('purpose', '=', 'datasheet');

  api.get(
    `${MACHINES}/:uuid`,
    {
      ...open,
      schema: {
        summary: "A public machine's nameplates and datasheets",
        params: uuidParamsSchema,
        response: { 200: publicMachineSchema },
      },
    },
    async ({ params: { uuid } }) => {
      const machine = await publicMachines
        .select(['id', 'name', 'type', 'location'])
        .where('uuid', '=', uuid)
        .executeTakeFirst();
      if (!machine) throw notFound('device');
      const nameplates = await queries
        .selectFrom('actuators')
        .select([
          'name',
          'type',
          'series',
          'location',
          'direction',
          'current',
          'voltage',
          'frequency',
          'speed',
        ])
        .where('device_id', '=', machine.id)
        .orderBy('id')
        .execute();
      const files = await datasheets
        .select(['uuid', 'name', 'media_type', 'size'])
        .where('device_id', '=', machine.id)
        .orderBy('id', 'desc')
        .execute();
      return {
        ...machine,
        nameplates,
        datasheets: files.map((file) => ({ ...file, file: `${MACHINES}/${uuid}/datasheets/${file.uuid}` })),
      };
    },
  );

  api.get(
    `${MACHINES}/:uuid/datasheets/:datasheet`,
    {
      ...open,
      schema: { summary: "The content of a public machine's datasheet", params: publicDatasheetParamsSchema },
    },
    async ({ params }, reply) => {
      const file = await datasheets
        .select(['name', 'media_type', 'bytes'])
        .where('uuid', '=', params.datasheet)
        .where('device_id', 'in', publicMachines.select('devices.id').where('devices.uuid', '=', params.uuid))
        .executeTakeFirst();
      if (!file) throw notFound('datasheet');
      return sendFile(reply, file);
    },
  );
}
