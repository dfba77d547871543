import {
  aboutSchema,
  intakeStatusSchema,
  systemAuditQuerySchema,
  systemAuditSchema,
  systemHealthSchema,
} from '@thrum/protocol';
import { readAudit } from '../accounts/index.ts';
import type { Screens } from '../live/index.ts';
import { VERSION, type Api } from '../platform/index.ts';
import { metricsRoute } from './metrics.ts';
import { readHealth, type SystemDependencies } from './read-health.ts';

const AUDIT_PAGE = 25;

export function systemRoutes(api: Api, dependencies: SystemDependencies, screens: Screens): void {
  api.get(
    '/api/v2/about',
    {
      config: { access: 'user' },
      schema: { summary: "Thrum's version and public address", response: { 200: aboutSchema } },
    },
    () => ({ version: VERSION, public_url: dependencies.config.publicUrl }),
  );

  // This reveals no more than /readyz does, but always with a 200, so that a page can ask without logging an error.
  api.get(
    '/api/v2/public/status',
    {
      config: { access: 'public' },
      schema: {
        summary: 'Whether readings can reach Thrum and be stored',
        response: { 200: intakeStatusSchema },
      },
    },
    (_request, reply) => {
      const { brokerSubscribed, storageStalled, diskFull } = dependencies.state();
      void reply.header('cache-control', 'no-store');
      return { broker: brokerSubscribed, storage: !storageStalled, ...(diskFull && { disk_full: true }) };
    },
  );

  api.get(
    '/api/v2/system/health',
    {
      config: { access: 'superadmin' },
      schema: {
        summary: "The installation's services, size and totals",
        response: { 200: systemHealthSchema },
      },
    },
    () => readHealth(dependencies),
  );

  api.get(
    '/api/v2/system/audit',
    {
      config: { access: 'superadmin' },
      schema: {
        summary: 'Changes that belong to no company, newest first',
        querystring: systemAuditQuerySchema,
        response: { 200: systemAuditSchema },
      },
    },
    async ({ query }) => {
      const found = await readAudit(dependencies.database.read, null, { ...query, limit: AUDIT_PAGE + 1 });
      const entries = found.slice(0, AUDIT_PAGE);
      return { entries, next: found.length > AUDIT_PAGE ? (entries.at(-1)?.id ?? null) : null };
    },
  );

  metricsRoute(api, dependencies, screens);
}
