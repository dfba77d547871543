import {
  clientChangeSchema,
  clientSchema,
  newClientSchema,
  usernameSchema,
  uuidParamsSchema,
} from '@thrum/protocol';
import { z } from 'zod';
import { differences, recordAudit } from '../audit.ts';
import type { Queries } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/api-error.ts';
import { callerOf, type Api, type Membership } from '../../platform/http/api.ts';
import { readForEdit } from '../../platform/http/edit-conflicts.ts';
import { validate } from '../../platform/http/validation.ts';
import { changeAccounts, type Change } from '../account-change.ts';
import type { AccountParts } from '../account-parts.ts';
import { setRole } from '../memberships.ts';
import { hashPassword } from '../passwords.ts';
import { adminExists, keyTaken, lastCompany, unknownAdmin } from '../refusals.ts';
import { SUPERADMIN } from '../route-access.ts';
import { createUser, userNamed } from '../users.ts';
import { closeCompany } from './close-company.ts';
import { readClients } from './read-clients.ts';

const PATH = '/api/v2/superadmin/clients';

type Company = Omit<Membership, 'role'> & { uuid: string };
type Appoint = (change: Change, company: Company) => Promise<void>;

function findCompany(queries: Queries, by: 'uuid' | 'key', value: string): Promise<Company> {
  return queries
    .selectFrom('companies')
    .select(['id as companyId', 'uuid', 'key', 'name'])
    .where(by, '=', value)
    .where('erasing', '=', 0)
    .executeTakeFirstOrThrow(() => notFound('company'));
}

/** Hashes a new admin's password first, so that no transaction waits for it. */
async function appointment(actor: string, body: z.infer<typeof clientChangeSchema>): Promise<Appoint> {
  const password_hash = body.admin_password && (await hashPassword(body.admin_password));
  return async (change, company) => {
    if (!body.admin_username && !password_hash) return;
    let user = await userNamed(change.queries, body.admin_username ?? '');
    if (password_hash) {
      if (user) throw adminExists();
      const username = validate(usernameSchema, body.admin_username, 'admin_username');
      user = await createUser(change.queries, actor, { username, name: username, password_hash });
    }
    if (!user) throw unknownAdmin();
    await setRole(change, actor, user, company, 'admin');
  };
}

async function tellMembers({ queries, tell }: Change, companyId: number): Promise<void> {
  const members = queries.selectFrom('memberships').select('user_id').where('company_id', '=', companyId);
  for (const { user_id } of await members.execute()) tell('account', { userId: user_id });
}

export function clientRoutes(api: Api, parts: AccountParts): void {
  const [config, params] = [SUPERADMIN, uuidParamsSchema];
  const { read } = parts.database;

  /** Between two batches of readings, so that ingest goes by the result. */
  async function changeCompany(
    uuid: string,
    work: (change: Change, company: Company) => Promise<void>,
  ): Promise<void> {
    const { companyId } = await findCompany(read, 'uuid', uuid);
    await changeAccounts(
      parts,
      async (change) => work(change, await findCompany(change.queries, 'uuid', uuid)),
      (inside) => parts.changePlant(companyId, inside),
    );
  }

  api.get(
    PATH,
    {
      config,
      schema: { summary: 'Every company', response: { 200: z.object({ clients: z.array(clientSchema) }) } },
    },
    async () => ({ clients: await parts.database.snapshot(readClients) }),
  );

  api.post(
    PATH,
    {
      config,
      schema: {
        summary: 'Make a company with its first admin',
        body: newClientSchema,
        response: { 201: clientSchema.pick({ uuid: true, key: true, name: true }) },
      },
    },
    async (request, reply) => {
      const [actor, { key, name }] = [callerOf(request).name, request.body];
      const appoint = await appointment(actor, request.body);
      const made = await changeAccounts(parts, async (change) => {
        const { queries } = change;
        if (await queries.selectFrom('companies').select('id').where('key', '=', key).executeTakeFirst())
          throw keyTaken();
        await parts.createCompany(queries, key, name);
        await recordAudit(queries, null, actor, {
          verb: 'create',
          kind: 'company',
          name,
          changes: differences({}, { key }),
        });
        const company = await findCompany(queries, 'key', key);
        await appoint(change, company);
        return company;
      });
      // Only now is there an id under which ingest can be told of it.
      await parts.changePlant(made.companyId, () => Promise.resolve());
      return reply.status(201).send(made);
    },
  );

  api.patch(
    `${PATH}/:uuid`,
    {
      config: { ...config, editable: true },
      schema: {
        summary: 'Rename a company, or give it another admin',
        params,
        body: clientChangeSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      const [actor, { name }] = [callerOf(request).name, request.body];
      const appoint = await appointment(actor, request.body);
      await changeCompany(request.params.uuid, async (change, company) => {
        const { companyId } = company;
        await readForEdit(request, change.queries, () => Promise.resolve({ name: company.name }));
        await appoint(change, company);
        if (name === company.name) return;
        await change.queries.updateTable('companies').set({ name }).where('id', '=', companyId).execute();
        const changes = differences({ name: company.name }, { name });
        for (const log of [null, companyId])
          await recordAudit(change.queries, log, actor, { verb: 'update', kind: 'company', name, changes });
        await tellMembers(change, companyId);
      });
      return reply.status(204).send(null);
    },
  );

  api.delete(
    `${PATH}/:uuid`,
    {
      config,
      schema: {
        summary: 'Delete a company with all its records and history',
        params,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await changeCompany(request.params.uuid, async (change, { companyId, key, name }) => {
        const { queries } = change;
        await queries
          .selectFrom('companies')
          .select('id')
          .where('id', '!=', companyId)
          .where('erasing', '=', 0)
          .executeTakeFirstOrThrow(lastCompany);
        await tellMembers(change, companyId);
        change.tell('revoked', { companyId });
        const requests = queries.deleteFrom('join_requests').where('company_key', '=', key);
        for (const { user_id } of await requests.returning('user_id').execute())
          change.tell('account', { userId: user_id });
        await closeCompany(queries, companyId);
        const changes = differences({ key }, {});
        await recordAudit(queries, null, callerOf(request).name, {
          verb: 'delete',
          kind: 'company',
          name,
          changes,
        });
      });
      parts.onCompanyDeleted();
      await parts.syncBrokers();
      return reply.status(204).send(null);
    },
  );
}
