import { msg } from '@thrum/domain';
import {
  codeBodySchema,
  codeParamsSchema,
  replacementSchema,
  sensorSchema,
  sharedCodeAnswerSchema,
  successSchema,
} from '@thrum/protocol';
import { z } from 'zod';
import { diffFields } from '../accounts/index.ts';
import {
  findRecordId,
  findSensorByCode,
  ignoreCodes,
  keepPlacement,
  markForErasing,
  readSensor,
  readSharedCodes,
  removeRecord,
  renameSensor,
  routeBothToFirst,
  setRouteState,
  unignoreCodes,
  type Editor,
} from '../plant/index.ts';
import { ApiError, invalidField, notFound, success, type Api } from '../platform/index.ts';
import { joinSensors, replaceSensor } from './replace-sensor.ts';

const config = { access: 'engineer' } as const;
const response = { 204: z.null() };

/** These routes replace a sensor's code, ignore a code, stop ignoring one, and erase a deleted sensor's history. */
export function codeRoutes(api: Api, edit: Editor): void {
  api.post(
    '/api/v2/sensors/:code/replace',
    {
      config,
      schema: {
        summary: 'Give a measuring point a new sensor; it keeps its history and limits',
        params: codeParamsSchema,
        body: replacementSchema,
        response: { 200: successSchema(sensorSchema) },
      },
    },
    (request) =>
      edit(request, async (scope) => {
        const { code, ignore_old } = request.body;
        const id = await findRecordId(scope, 'sensor', request.params.code);
        if (code === request.params.code) throw invalidField('code', msg('server-errors:plant.sameCode'));
        const newId = await replaceSensor(scope, id, code);
        if (ignore_old) await ignoreCodes(scope, [request.params.code]);
        const sensor = await readSensor(scope, newId);
        if (!sensor) throw notFound('sensor');
        await scope.audit({
          verb: 'replace',
          kind: 'sensor',
          name: sensor.name,
          changes: diffFields({ uuid: request.params.code }, { uuid: code }),
        });
        return success(sensor);
      }),
  );

  api.post(
    '/api/v2/ignored-codes',
    {
      config,
      schema: {
        summary: "Drop a code's readings from now on. A discovered sensor goes, and its history stays.",
        body: codeBodySchema,
        response,
      },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const { code } = request.body;
        const holder = await findSensorByCode(scope, code);
        if (holder?.actuator_id) {
          throw new ApiError(409, 'sensor_in_use', msg('server-errors:plant.sensorOnMachine'));
        }
        if (holder?.removed === null)
          await removeRecord(scope, 'sensor', holder.id, { history: 'keep', ignore: false });
        await ignoreCodes(scope, [code]);
        await scope.audit({ verb: 'ignore', kind: 'sensor', name: code });
      });
      return reply.status(204).send(null);
    },
  );

  api.delete(
    '/api/v2/ignored-codes/:code',
    {
      config,
      schema: { summary: 'Let an ignored code be discovered again', params: codeParamsSchema, response },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        if (!(await unignoreCodes(scope, [request.params.code]))) throw notFound('code');
        await scope.audit({ verb: 'admit', kind: 'sensor', name: request.params.code });
      });
      return reply.status(204).send(null);
    },
  );

  api.delete(
    '/api/v2/removed-sensors/:code',
    {
      config,
      schema: { summary: 'Erase the history that a deleted sensor left', params: codeParamsSchema, response },
    },
    async (request, reply) => {
      await edit(request, async (scope) => {
        const holder = await findSensorByCode(scope, request.params.code);
        if (!holder?.removed) throw notFound('sensor');
        await markForErasing(scope, [holder.id]);
        await scope.audit({ verb: 'purge', kind: 'sensor', name: request.params.code });
      });
      return reply.status(204).send(null);
    },
  );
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
          await renameSensor(scope, shared.secondId, second_name);
        } else {
          await keepPlacement(scope, shared);
          await routeBothToFirst(scope, shared.first, shared);
          await joinSensors(scope, shared);
        }
        await renameSensor(scope, shared.firstId, first_name);
        const verb = answer === 'two-sensors' ? 'separate' : 'join';
        await scope.audit({ verb, kind: 'sensor', name: `${shared.first}, ${shared.second}` });
      });
      return reply.status(204).send(null);
    },
  );
}
