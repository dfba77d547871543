import { randomUUID } from 'node:crypto';
import { msg, type Language } from '@thrum/domain';
import {
  brokerInputSchema,
  brokerSchema,
  brokersSchema,
  uuidParamsSchema,
  type OwnBroker,
} from '@thrum/protocol';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ChangePlant } from '../../plant/edit.ts';
import type { Config } from '../../config.ts';
import { differences, recordAudit, type Deed } from '../../accounts/audit.ts';
import type { Database, Queries } from '../../platform/database/database.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import { callerOf, languageOf, membershipOf, type Api } from '../../platform/http/api.ts';
import { readForEdit } from '../../platform/http/edit-conflicts.ts';
import { secretBox, secretOpener } from '../../platform/secret-box.ts';
import { translate } from '../../platform/translate.ts';
import { recordFor, type BrokerRecord } from './broker-input.ts';
import type { Broker } from '../../decode/message.ts';
import type { BrokerStatus } from '../company-brokers.ts';
import { readBrokers, secretsOf, type BrokerSettings, type StoredBroker } from '../stored-brokers.ts';

const PATH = '/api/v2/brokers';
const SUPERADMINS_ONLY = msg('server-errors:access.brokersNeedSuperadmin');
const TWICE = msg('server-errors:brokerForm.duplicateAddress');

interface BrokerParts {
  database: Database;
  config: Config;
  changePlant: ChangePlant;
  syncBrokers: Broker['sync'];
  brokers: { statusOf: (brokerId: number) => BrokerStatus };
}

function present({ uuid, settings }: StoredBroker, status: BrokerStatus, language: Language): OwnBroker {
  const { hasPassword, clientId, ...shown } = settings;
  const { state, problem, lastProblem } = status;
  return {
    id: uuid,
    ...shown,
    has_password: hasPassword,
    client_id: clientId,
    state,
    problem: problem && translate(problem, language),
    last_problem: lastProblem && { time: lastProblem.time, text: translate(lastProblem.words, language) },
  };
}

function find(stored: StoredBroker[], uuid: string): StoredBroker {
  const broker = stored.find((one) => one.uuid === uuid);
  if (!broker) throw notFound('broker');
  return broker;
}

const audited = ({ name, url, username }: BrokerSettings): object => ({ name, url, username });

export function brokerRoutes(
  api: Api,
  { database, config, changePlant, syncBrokers, brokers }: BrokerParts,
): void {
  const [seal, unseal] = [secretBox(config.dataDir), secretOpener(config.dataDir)];
  const forAdmins = { access: 'admin' } as const;

  async function change(
    request: FastifyRequest,
    uuid: string | null,
    work: (queries: Queries, stored: StoredBroker[]) => Promise<Omit<Deed, 'kind'>>,
  ): Promise<void> {
    const [{ companyId }, caller] = [membershipOf(request), callerOf(request)];
    // Another company's record is a 404 whoever asks.
    if (uuid) find(await read(request), uuid);
    if (!caller.superadmin) throw new ApiError(403, 'forbidden', SUPERADMINS_ONLY);
    // Its mappings go with a broker, so the pipeline must hear of the change.
    await changePlant(companyId, async (queries) => {
      const deed = await work(queries, await readBrokers(queries, companyId));
      await recordAudit(queries, companyId, caller.name, { kind: 'broker', ...deed });
    });
    await syncBrokers();
  }

  function rowOf(
    { settings, secrets }: BrokerRecord,
    others: StoredBroker[],
  ): Record<keyof BrokerRecord, string> {
    // Every message would come twice.
    if (others.some((other) => other.settings.url === settings.url))
      throw new ApiError(409, 'conflict', TWICE, { url: TWICE });
    return { settings: JSON.stringify(settings), secrets: seal(JSON.stringify(secrets)) };
  }

  const read = (request: FastifyRequest): Promise<StoredBroker[]> =>
    readBrokers(database.read, membershipOf(request).companyId);
  const show = (request: FastifyRequest, broker: StoredBroker): OwnBroker =>
    present(broker, brokers.statusOf(broker.id), languageOf(request));

  api.get(
    PATH,
    {
      config: { access: 'engineer' },
      schema: { summary: "The company's own brokers, and their state", response: { 200: brokersSchema } },
    },
    async (request) => ({ brokers: (await read(request)).map((broker) => show(request, broker)) }),
  );

  api.post(
    PATH,
    {
      config: forAdmins,
      schema: {
        summary: 'Add a broker and connect to it; for an admin who is a superadmin',
        body: brokerInputSchema,
        response: { 201: brokerSchema },
      },
    },
    async (request, reply) => {
      const names = { uuid: randomUUID(), company_id: membershipOf(request).companyId };
      await change(request, null, async (queries, stored) => {
        const row = rowOf(recordFor(request.body), stored);
        await queries
          .insertInto('brokers')
          .values({ ...names, ...row })
          .execute();
        return { verb: 'create', name: request.body.name };
      });
      return reply.status(201).send(show(request, find(await read(request), names.uuid)));
    },
  );

  api.put(
    `${PATH}/:uuid`,
    {
      config: { ...forAdmins, editable: true },
      schema: {
        summary: 'Change a broker; for an admin who is a superadmin',
        params: uuidParamsSchema,
        body: brokerInputSchema,
        response: { 200: brokerSchema },
      },
    },
    async (request) => {
      await change(request, request.params.uuid, async (queries, stored) => {
        const before = await readForEdit(
          request,
          queries,
          async () => find(await readBrokers(queries, membershipOf(request).companyId), request.params.uuid),
          (broker) => show(request, broker),
        );
        const record = recordFor(request.body, { ...before, secrets: secretsOf(before, unseal) ?? {} });
        const others = stored.filter((other) => other.id !== before.id);
        await queries.updateTable('brokers').set(rowOf(record, others)).where('id', '=', before.id).execute();
        const changes = differences(audited(before.settings), audited(record.settings));
        return { verb: 'update', name: request.body.name, changes };
      });
      return show(request, find(await read(request), request.params.uuid));
    },
  );

  api.delete(
    `${PATH}/:uuid`,
    {
      config: forAdmins,
      schema: {
        summary: 'Remove a broker with its mappings; for an admin who is a superadmin',
        params: uuidParamsSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await change(request, request.params.uuid, async (queries, stored) => {
        const { id, settings } = find(stored, request.params.uuid);
        await queries.deleteFrom('brokers').where('id', '=', id).execute();
        await queries.deleteFrom('delivery_receipts').where('broker_id', '=', id).execute();
        return { verb: 'delete', name: settings.name };
      });
      return reply.status(204).send(null);
    },
  );
}
