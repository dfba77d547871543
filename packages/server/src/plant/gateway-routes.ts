import { say } from '@thrum/domain';
import { codeParamsSchema, gatewayChangeSchema, gatewaySchema, type Gateway } from '@thrum/protocol';
import { z } from 'zod';
import { differences } from '../accounts/audit.ts';
import { toFlag } from '../platform/database/column-types.ts';
import { ApiError, notFound } from '../platform/http/api-error.ts';
import type { Api } from '../platform/http/api.ts';
import { readForEdit } from '../platform/http/edit-conflicts.ts';
import type { Editor, Scope } from './edit.ts';
import { areaIdOf } from './find-record.ts';
import { readGateways } from './read-plant.ts';
import type { WithId } from './read-records.ts';

async function gatewayAt(scope: Scope, code: string): Promise<WithId<Gateway>> {
  const gateway = (await readGateways(scope)).find((one) => one.code === code);
  if (!gateway) throw notFound('gateway');
  return gateway;
}

export function gatewayRoutes(api: Api, edit: Editor): void {
  const config = { access: 'engineer' } as const;

  api.patch(
    '/api/v2/gateways/:code',
    {
      config: { ...config, editable: true },
      schema: {
        summary: 'Rename or move a gateway, or use arrival time instead of its clock',
        params: codeParamsSchema,
        body: gatewayChangeSchema,
        response: { 200: gatewaySchema },
      },
    },
    (request) =>
      edit(request, async (scope) => {
        const before = await readForEdit(request, scope.queries, () => gatewayAt(scope, request.params.code));
        const {
          name = before.name,
          area = before.area,
          use_arrival_time = before.use_arrival_time,
        } = request.body;
        await scope.queries
          .updateTable('gateways')
          .set({ name, area_id: await areaIdOf(scope, area), use_arrival_time: toFlag(use_arrival_time) })
          .where('id', '=', before.id)
          .execute();
        const after = await gatewayAt(scope, before.code);
        await scope.audit({ verb: 'update', kind: 'gateway', name, changes: differences(before, after) });
        return after;
      }),
  );

  api.delete(
    '/api/v2/gateways/:code',
    {
      config,
      schema: {
        summary: 'Forget a gateway that has no sensors',
        params: codeParamsSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const { id, name } = await gatewayAt(scope, request.params.code);
        const heard = scope.queries
          .selectFrom('sensors')
          .select('id')
          .where('gateway_id', '=', id)
          .where('removed', 'is', null);
        if (await heard.limit(1).executeTakeFirst()) {
          throw new ApiError(
            409,
            'gateway_in_use',
            say(
              'Sensors still report through this gateway.',
              'Masih ada sensor yang melapor lewat gateway ini.',
              'このゲートウェイを使うセンサーが残っています。',
            ),
          );
        }
        await scope.queries.deleteFrom('gateways').where('id', '=', id).execute();
        await scope.audit({ verb: 'delete', kind: 'gateway', name });
      });
      return reply.status(204).send(null);
    },
  );
}
