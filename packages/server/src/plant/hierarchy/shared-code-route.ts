import { say } from '@thrum/domain';
import { codeParamsSchema, sharedCodeAnswerSchema } from '@thrum/protocol';
import { z } from 'zod';
import { differences } from '../../accounts/audit.ts';
import { ApiError, notFound } from '../../platform/http/api-error.ts';
import type { Api } from '../../platform/http/api.ts';
import type { Edit, Editor } from '../edit.ts';
import { POINT_COLUMNS } from './replace-sensor.ts';
import {
  joinSensors,
  readSharedCodes,
  routeBothToFirst,
  setRouteState,
  type SensorPair,
} from './shared-codes.ts';

const BOTH_PLACED = say(
  'These sensors are on two different machines. Take one off its machine before you join them.',
  'Kedua sensor ini berada di dua mesin yang berbeda. Lepaskan salah satunya dari mesin sebelum menggabungkannya.',
  'これらのセンサーは別々の機械に配置されています。統合する前に、どちらかを機械から外してください。',
);

async function rename({ queries, audit }: Edit, id: number, name: string | undefined): Promise<void> {
  const before = await queries
    .selectFrom('sensors')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (name === undefined || name === before.name) return;
  await queries.updateTable('sensors').set({ name }).where('id', '=', id).execute();
  await audit({ verb: 'update', kind: 'sensor', name, changes: differences(before, { name }) });
}

/** If only the second has been placed on a machine, the joined sensor takes its place and its settings. */
async function keepPlacement({ queries }: Edit, { firstId, secondId }: SensorPair): Promise<void> {
  const sensors = queries.selectFrom('sensors').select(POINT_COLUMNS);
  const first = await sensors.where('id', '=', firstId).executeTakeFirstOrThrow();
  const second = await sensors.where('id', '=', secondId).executeTakeFirstOrThrow();
  if (second.actuator_id === null) return;
  if (first.actuator_id === null)
    await queries.updateTable('sensors').set(second).where('id', '=', firstId).execute();
  else if (first.actuator_id !== second.actuator_id) throw new ApiError(409, 'sensor_in_use', BOTH_PLACED);
  await queries.updateTable('sensors').set({ actuator_id: null }).where('id', '=', secondId).execute();
}

export function sharedCodeRoute(api: Api, edit: Editor): void {
  api.post(
    '/api/v2/shared-codes/:code/answer',
    {
      config: { access: 'engineer' },
      schema: {
        summary:
          'Say whether two senders that use one code bring two sensors or one. The path names the second sensor.',
        params: codeParamsSchema,
        body: sharedCodeAnswerSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const shared = (await readSharedCodes(scope)).find(({ second }) => second === request.params.code);
        if (!shared) throw notFound('code');
        const { answer, first_name, second_name } = request.body;
        if (answer === 'two-sensors') {
          await setRouteState(scope, shared.secondId, 'apart');
          await rename(scope, shared.secondId, second_name);
        } else {
          await keepPlacement(scope, shared);
          await routeBothToFirst(scope, shared.first, shared);
          await joinSensors(scope, shared);
        }
        await rename(scope, shared.firstId, first_name);
        const verb = answer === 'two-sensors' ? 'separate' : 'join';
        await scope.audit({ verb, kind: 'sensor', name: `${shared.first}, ${shared.second}` });
      });
      return reply.status(204).send(null);
    },
  );
}
