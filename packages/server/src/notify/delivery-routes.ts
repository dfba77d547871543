import { deliveriesSchema, deliveryQuerySchema, uuidParamsSchema } from '@thrum/protocol';
import { languageOf, membershipOf, type Api } from '../platform/http/api.ts';
import { usageLimit } from '../platform/http/request-limits.ts';
import { settingsOf } from './channels.ts';
import { readSetting, writeTest } from './message.ts';
import { CHANNELS_PATH, findChannel, type NotifyParts } from './notify-parts.ts';
import { addToOutbox, deliveriesOf, ended } from './outbox.ts';
import { readDeliveries } from './read-deliveries.ts';

const config = { access: 'admin' } as const;
const response = { 200: deliveriesSchema };

export function deliveryRoutes(api: Api, { database, courier, config: { publicUrl } }: NotifyParts): void {
  const { read, write } = database;
  const limitTests = usageLimit(20, 60);

  api.get(
    '/api/v2/notifications',
    {
      config,
      schema: { summary: 'The outbox, and what has left it', querystring: deliveryQuerySchema, response },
    },
    async (request) => ({
      deliveries: await readDeliveries(
        read,
        membershipOf(request).companyId,
        request.query,
        languageOf(request),
      ),
    }),
  );

  api.post(
    `${CHANNELS_PATH}/:uuid/test`,
    {
      config,
      schema: {
        summary: 'Send a test message now, once, and say how that went',
        params: uuidParamsSchema,
        response,
      },
    },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      const channel = await findChannel(read, companyId, request.params.uuid);
      await limitTests(reply, channel.uuid);
      const message = writeTest(
        await readSetting(read, companyId, settingsOf(channel).language, publicUrl),
        Date.now(),
      );
      const rows = await Promise.all(
        deliveriesOf(channel, message).map(async (row) => {
          const failure = await courier(channel, row, message);
          return {
            ...row,
            ...ended(failure ? 'failed' : 'sent'),
            attempts: 1,
            problem: failure && JSON.stringify(failure.problem),
          };
        }),
      );
      await write.transaction().execute(async (queries) => {
        await findChannel(queries, companyId, channel.uuid);
        await addToOutbox(queries, rows);
      });
      const query = { uuids: rows.map(({ uuid }) => uuid), limit: rows.length };
      return { deliveries: await readDeliveries(read, companyId, query, languageOf(request)) };
    },
  );
}
