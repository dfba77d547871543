import {
  assetNodeSchema,
  auditLogSchema,
  auditQuerySchema,
  companiesQuerySchema,
  companiesSchema,
  companyChangeSchema,
  companySchema,
  plantSchema,
  successSchema,
  type Company,
} from '@thrum/protocol';
import { z } from 'zod';
import { diffFields, readAudit, updateCompany } from '../accounts/index.ts';
import { changePicture, readPicturePath } from '../files/index.ts';
import { readPlant, readScope, type PlantDependencies } from '../plant/index.ts';
import {
  bearerOf,
  callerOf,
  checkTimeZone,
  languageOf,
  LOGO_UPLOAD,
  membershipOf,
  readForEdit,
  success,
  type Api,
} from '../platform/index.ts';
import { readAssetTree } from './asset-tree.ts';
import { readCompany } from './read-company.ts';

export function companyRoutes(api: Api, { database, edit, live }: PlantDependencies): void {
  api.post(
    '/api/v2/Assets',
    { schema: { summary: "The company's asset tree", response: { 200: z.array(assetNodeSchema) } } },
    async (request) => [
      await database.snapshot((queries) =>
        readAssetTree(queries, membershipOf(request), languageOf(request)),
      ),
    ],
  );

  // This route takes no snapshot, because reading the latest values may itself need the database.
  api.get(
    '/api/v2/plant',
    { schema: { summary: "All of the company's records, flat", response: { 200: plantSchema } } },
    (request) => readPlant(readScope(database, request), live),
  );

  api.get(
    '/data/api/v1/companies',
    {
      config: { access: 'user' },
      schema: {
        summary: "The caller's companies",
        querystring: companiesQuerySchema,
        response: { 200: companiesSchema },
      },
    },
    async (request) => {
      const { key, token } = request.query;
      const companies: Company[] = [];
      for (const { companyId } of callerOf(request).memberships.filter((one) => !key || one.key === key)) {
        companies.push(await readCompany({ queries: database.read, companyId }, live, languageOf(request)));
      }
      // The browser stores its session's token as `token`, and a session's token names no company.
      const namesOne = token && token !== bearerOf(request);
      return success(companies.filter((company) => !namesOne || company.token === token));
    },
  );

  api.get(
    '/api/v2/audit',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Who changed what, newest first',
        querystring: auditQuerySchema,
        response: { 200: auditLogSchema },
      },
    },
    async (request) => {
      const { limit, before } = request.query;
      const entries = await readAudit(database.read, membershipOf(request).companyId, {
        limit: limit + 1,
        before,
      });
      return {
        entries: entries.slice(0, limit),
        next: entries.length > limit ? entries[limit - 1]?.id : undefined,
      };
    },
  );

  api.put(
    '/api/v2/company',
    {
      config: { access: 'admin', upload: LOGO_UPLOAD, editable: true },
      schema: {
        summary: "Change the company's name, time zone or picture",
        body: companyChangeSchema,
        response: { 200: successSchema(companySchema) },
      },
    },
    async (request) => {
      const { name, time_zone, remove_logo } = request.body;
      checkTimeZone('time_zone', time_zone);
      await edit(request, async ({ queries, companyId, audit }) => {
        const before = await readForEdit(request, queries, async () => ({
          ...(await queries
            .selectFrom('companies')
            .select(['name', 'time_zone'])
            .where('id', '=', companyId)
            .executeTakeFirstOrThrow()),
          logo: await readPicturePath(queries, { company_id: companyId }),
        }));
        const after = { name: name ?? before.name, time_zone: time_zone ?? before.time_zone };
        await updateCompany(queries, companyId, after);
        await changePicture(queries, { company_id: companyId }, request.upload, remove_logo);
        await audit({
          verb: 'update',
          kind: 'company',
          name: after.name,
          changes: diffFields(before, { ...before, ...after }),
        });
      });
      return success(await readCompany(readScope(database, request), live, languageOf(request)));
    },
  );
}
