import { randomUUID } from 'node:crypto';
import { msg } from '@thrum/domain';
import {
  channelChangeSchema,
  channelsSchema,
  issuedChannelSchema,
  newChannelSchema,
  uuidParamsSchema,
  type ChannelChange,
  type IssuedChannel,
} from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { recordAudit, type AuditAction } from '../accounts/index.ts';
import {
  ApiError,
  callerOf,
  createSealer,
  createUnsealer,
  languageOf,
  membershipOf,
  readForEdit,
  type Api,
  type Database,
  type EditRequest,
  type Queries,
  type RunningClock,
} from '../platform/index.ts';
import { addressGuard } from './address-guard.ts';
import { applyChannelChange, reviewChange, type ChannelWithSecrets } from './change-channel.ts';
import {
  channelOf,
  CHANNELS_PATH as PATH,
  DEFAULT_SETTINGS,
  findChannel,
  NO_SECRETS,
  secretsOf,
  settingsOf,
  type ChannelRow,
} from './channels.ts';
import { readChannelStatus } from './read-deliveries.ts';
import type { NotifySettings, NotificationSender } from './sender.ts';

const config = { access: 'admin' } as const;
const params = uuidParamsSchema;
const MAX_CHANNELS = 50;

export interface NotifyDependencies {
  database: Database;
  clock: RunningClock;
  sender: NotificationSender;
  config: NotifySettings;
}

type CallerRequest = Pick<FastifyRequest, 'caller' | 'membership'>;

const audit = (queries: Queries, request: CallerRequest, deed: Omit<AuditAction, 'kind'>): Promise<void> =>
  recordAudit(queries, membershipOf(request).companyId, callerOf(request).name, { ...deed, kind: 'channel' });

const channelsOf = (queries: Queries, request: CallerRequest): Promise<ChannelRow[]> =>
  queries
    .selectFrom('channels')
    .selectAll()
    .where('company_id', '=', membershipOf(request).companyId)
    .orderBy('id')
    .execute();

export function channelRoutes(
  api: Api,
  { database: { read, write }, clock, config: settings }: NotifyDependencies,
): void {
  const [seal, unseal] = [createSealer(settings.dataDir), createUnsealer(settings.dataDir)];
  const admits = addressGuard(settings.webhookNetworks);

  const stored = (channel: ChannelWithSecrets): Pick<ChannelRow, 'settings' | 'secrets'> => ({
    settings: JSON.stringify(channel.settings),
    secrets: seal(JSON.stringify(channel.secrets)),
  });

  /** A signing key is shown only once, in the response to the request that created it. */
  const issued = (
    row: ChannelRow,
    before: ChannelWithSecrets,
    { secrets }: ChannelWithSecrets,
  ): IssuedChannel => ({
    ...channelOf(row, unseal),
    secret: secrets.signingKey === before.secrets.signingKey ? null : secrets.signingKey,
  });

  function update(
    request: CallerRequest & EditRequest,
    uuid: string,
    change: ChannelChange,
    verb: 'update' | 'replace',
  ): Promise<IssuedChannel> {
    const { companyId } = membershipOf(request);
    return write.transaction().execute(async (queries) => {
      const row = await readForEdit(
        request,
        queries,
        () => findChannel(queries, companyId, uuid),
        (channel) => channelOf(channel, unseal),
      );
      const before = { settings: settingsOf(row), secrets: secretsOf(row, unseal) };
      const kept =
        verb === 'replace' ? { ...before, secrets: { ...before.secrets, signingKey: '' } } : before;
      const after = applyChannelChange(kept, change, admits);
      const changes = await reviewChange(queries, companyId, before, after);
      const fields = stored(after);
      // A pause belongs to the old address. It also ends when the channel is disabled, so that its messages can be
      // dropped.
      const endsPause = after.secrets.url !== before.secrets.url || !after.settings.enabled;
      await queries
        .updateTable('channels')
        .set({ ...fields, ...(endsPause && { paused_until: 0 }) })
        .where('id', '=', row.id)
        .execute();
      if (!after.settings.enabled)
        await queries.deleteFrom('notices').where('channel_id', '=', row.id).execute();
      // Messages that failed are tried again at once, since the change may have mended the channel.
      await queries
        .updateTable('deliveries')
        .set({ next_attempt: clock.now() })
        .where('channel_id', '=', row.id)
        .where('state', '=', 'pending')
        .where('leased', '=', 0)
        .where('problem', 'is not', null)
        .execute();
      if (verb === 'replace' || Object.keys(changes).length > 0)
        await audit(queries, request, { verb, name: after.settings.name, changes });
      return issued({ ...row, ...fields }, before, after);
    });
  }

  api.get(
    PATH,
    { config, schema: { summary: "Where the company's alarms are sent", response: { 200: channelsSchema } } },
    async (request) => {
      const channels = [];
      for (const row of await channelsOf(read, request))
        channels.push({ ...channelOf(row, unseal), ...(await readChannelStatus(read, row.id)) });
      return { channels, mail: settings.smtpUrl !== undefined };
    },
  );

  api.post(
    PATH,
    {
      config,
      schema: { summary: 'Add a channel', body: newChannelSchema, response: { 201: issuedChannelSchema } },
    },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      const { kind, name, ...change } = request.body;
      const before = {
        settings: { ...DEFAULT_SETTINGS, kind, name, language: languageOf(request) },
        secrets: NO_SECRETS,
      };
      const after = applyChannelChange(before, change, admits);
      const row = await write.transaction().execute(async (queries) => {
        if ((await channelsOf(queries, request)).length >= MAX_CHANNELS)
          throw new ApiError(409, 'conflict', msg('server-errors:channels.tooMany', { max: MAX_CHANNELS }));
        await audit(queries, request, {
          verb: 'create',
          name,
          changes: await reviewChange(queries, companyId, before, after),
        });
        const values = { uuid: randomUUID(), company_id: companyId, ...stored(after) };
        return queries.insertInto('channels').values(values).returningAll().executeTakeFirstOrThrow();
      });
      return reply.status(201).send(issued(row, before, after));
    },
  );

  api.patch(
    `${PATH}/:uuid`,
    {
      config: { ...config, editable: true },
      schema: {
        summary: 'Change a channel',
        params,
        body: channelChangeSchema,
        response: { 200: issuedChannelSchema },
      },
    },
    (request) => update(request, request.params.uuid, request.body, 'update'),
  );

  api.post(
    `${PATH}/:uuid/secret`,
    {
      config,
      schema: {
        summary: "Replace a channel's signing secret",
        params,
        response: { 200: issuedChannelSchema },
      },
    },
    (request) => update(request, request.params.uuid, {}, 'replace'),
  );

  api.delete(
    `${PATH}/:uuid`,
    { config, schema: { summary: 'Delete a channel, with its outbox', params, response: { 204: z.null() } } },
    async (request, reply) => {
      await write.transaction().execute(async (queries) => {
        const row = await findChannel(queries, membershipOf(request).companyId, request.params.uuid);
        await queries.deleteFrom('channels').where('id', '=', row.id).execute();
        await audit(queries, request, { verb: 'delete', name: settingsOf(row).name });
      });
      return reply.status(204).send(null);
    },
  );
}
