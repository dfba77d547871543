import {
  assetNodeSchema,
  codeParamsSchema,
  companiesQuerySchema,
  companiesSchema,
  gatewayChangeSchema,
  gatewaySchema,
  type Gateway,
} from '@thrum/protocol';
import { z } from 'zod';
import type { Database } from '../platform/database/database.ts';
import { callerOf, membershipOf, type Api } from '../platform/http/api.ts';
import { readAssetTree } from './asset-tree.ts';
import { readCompany } from './companies.ts';
import { setArrivalTime } from './gateways.ts';

export function assetRoutes(
  api: Api,
  database: Database,
  onGatewayChanged: (companyKey: string, gateway: Gateway) => void,
): void {
  api.post(
    '/api/v2/Assets',
    { schema: { summary: "The company's asset tree", response: { 200: z.array(assetNodeSchema) } } },
    async (request) => [await database.snapshot((queries) => readAssetTree(queries, membershipOf(request)))],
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
      const { memberships } = callerOf(request);
      const companies = await Promise.all(
        memberships.map(({ companyId }) => readCompany(database.read, companyId)),
      );
      const data = companies.filter(
        (company) => (!key || company.key === key) && (!token || company.token === token),
      );
      return { status: 'success' as const, data };
    },
  );

  api.patch(
    '/api/v2/gateways/:code',
    {
      config: { access: 'engineer' },
      schema: {
        summary: "Use the time of arrival instead of a gateway's own clock, or stop doing so",
        params: codeParamsSchema,
        body: gatewayChangeSchema,
        response: { 200: gatewaySchema },
      },
    },
    async (request) => {
      const { companyId, key } = membershipOf(request);
      const gateway = await setArrivalTime(
        database.write,
        companyId,
        request.params.code,
        request.body.use_arrival_time,
      );
      onGatewayChanged(key, gateway);
      return gateway;
    },
  );
}
